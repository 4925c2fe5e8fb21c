#include "share_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace cardmatch {

ShareDialog::ShareDialog(Setup setup, DeckFolders folders, QString staging, Messenger& messenger,
                         QWidget* parent, const QString& pageFolder)
    : QDialog(parent), setup_(std::move(setup)), folders_(std::move(folders)),
      staging_(std::move(staging)), messenger_(messenger), summary_(plainLabel(this)) {
    setWindowTitle(tr("Share as Web Page"));
    QLabel* purpose = plainLabel(this);
    purpose->setText(tr("You get one file to send, or to put on a website. It plays in the browser "
                        "of any phone, tablet or computer, with nothing to install."));
    choices_ = createChoices();
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumSize(QSize(26, 3) * fontMetrics().lineSpacing());
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    close_ = buttons->button(QDialogButtonBox::Close);
    save_ = buttons->addButton(tr("&Save Page…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { work_.cancel(); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(purpose);
    layout->addWidget(choices_);
    layout->addWidget(summary_, 1);
    layout->addWidget(buttons);
    showSummary();
    try {
        files_ = PageFiles::read(pageFolder);
    } catch (const FileError& error) {
        setIdle(false);
        summary_->setText(error.message());
    }
    setAccessibleDescription(purpose->text() + ' ' + summary_->text());
}

QWidget* ShareDialog::createChoices() {
    auto* choices = new QWidget(this);
    const QString title = shortLine(QString::fromStdString(setup_.source.title()), *this, 30);
    deckOnly_ = new QRadioButton(tr("&Only “%1”").arg(QString(title).replace('&', "&&")), choices);
    auto* everything = new QRadioButton(tr("&All games and built-in decks"), choices);
    sameDeal_ = new QCheckBox(tr("&Everyone gets deal %1 first").arg(setup_.dealNumber), choices);
    simple_ = new QCheckBox(tr("Start in si&mple mode, with only the cards"), choices);

    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    for (QRadioButton* choice : {deckOnly_, everything}) {
        column->addWidget(choice);
        choice->setVisible(setup_.source.deck() != nullptr);
    }
    column->addWidget(sameDeal_);
    column->addWidget(simple_);
    deckOnly_->setChecked(setup_.source.deck() != nullptr);
    connect(deckOnly_, &QRadioButton::toggled, this, [this] {
        showSummary();
        messenger_.say(summary_->text());
    });
    return choices;
}

PageRequest ShareDialog::request() const {
    PageRequest request{.folders = folders_, .staging = staging_};
    request.isSimple = simple_->isChecked();
    if (setup_.source.deck() && !deckOnly_->isChecked()) {
        return request;
    }
    request.source = setup_.source;
    if (setup_.pairs) { // The deck may have lost pairs since this game was dealt.
        request.pairs = std::min(*setup_.pairs, setup_.source.mostPairs());
    }
    if (sameDeal_->isChecked()) {
        request.deal = setup_.dealNumber;
    }
    return request;
}

void ShareDialog::showSummary() {
    const PageRequest chosen = request();
    // No deal number gives the pairs of a practice game.
    sameDeal_->setEnabled(chosen.source == setup_.source && setup_.practice.empty());
    if (!chosen.source.deck()) {
        summary_->setText(tr("The page has the four card games and the built-in decks."));
    } else if (const PageContent content(chosen); !content.sounds().isEmpty()) {
        summary_->setText(tr("Whoever has the file has the pictures and sounds in it. The metadata "
                             "of photos is left out, but sounds keep their tags."));
    } else if (content.photos().isEmpty()) {
        summary_->setText(tr("The page has all the pairs of this deck."));
    } else {
        summary_->setText(tr("Whoever has the file has the pictures in it. Their metadata, such as "
                             "where a photo was taken, is left out."));
    }
}

void ShareDialog::chooseFile() {
    const QString name =
        deckOnly_->isChecked() ? QString::fromStdString(setup_.source.title()) : "Card Match";
    chooseFileToSave(this, windowTitle(), tr("Web pages (*.html)"), name + pageSuffix,
                     [this](const QString& path) { save(path); });
}

void ShareDialog::save(const QString& path) {
    if (!isPagePath(path)) {
        tell(tr("Nothing was saved. Choose a name that ends in .html, so that browsers open it."));
        return;
    }
    setIdle(false);
    tell(tr("Making the page…"));
    work_.run(
        [chosen = request(), files = files_, path](const Cancelled& cancelled) {
            try {
                const qint64 bytes = writePage(chosen, files, path, cancelled);
                return tr("Saved %1 (%2).").arg(path, pageSizeText(bytes));
            } catch (const FileError& error) {
                return error.message();
            }
        },
        [this](const QString& outcome) {
            setIdle(true);
            tell(outcome);
        });
}

void ShareDialog::setIdle(bool idle) {
    close_->setFocus();
    choices_->setEnabled(idle);
    save_->setEnabled(idle);
}

void ShareDialog::tell(const QString& text) {
    summary_->setText(text);
    resize(size().expandedTo({0, heightForWidth(width())}));
    messenger_.say(text);
}

} // namespace cardmatch

#include "moc_share_dialog.cpp"
