#include "share_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "inputs.h"
#include "lesson.h"
#include "qt_text.h"
#include "sharing_words.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace cardmatch {

ShareDialog::ShareDialog(Setup setup, DeckFolders folders, QString staging, Messenger& messenger,
                         QWidget* parent, const QString& pageFolder)
    : QDialog(parent), setup_(std::move(setup)), folders_(std::move(folders)),
      staging_(std::move(staging)), messenger_(messenger), summary_(plainLabel(this)) {
    setWindowTitle(tr("Share as Web Page"));
    QLabel* purpose = plainLabel(
        this, tr("You get one file to send, or to put on a website. It plays in a browser, with "
                 "nothing to install. An iPhone or iPad needs a website or a link."));
    choices_ = createChoices();
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumSize(QSize(26, 3) * fontMetrics().lineSpacing());
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    close_ = buttons->button(QDialogButtonBox::Close);
    save_ = buttons->addButton(tr("&Save Page…"), QDialogButtonBox::AcceptRole);
    link_ = buttons->addButton(tr("&Link…"), QDialogButtonBox::ActionRole);
    link_->setVisible(setup_.source.deck() != nullptr);
    connect(link_, &QPushButton::clicked, this, [this] { emit linkWanted(request()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::chooseFile);
    connect(this, &QDialog::rejected, this, [this] { work_.cancel(); });

    QVBoxLayout* layout = columnIn(this, {purpose, choices_});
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

void ShareDialog::chooseHomework() {
    homework_->setChecked(true);
    homework_->setFocus();
}

QWidget* ShareDialog::createChoices() {
    auto* choices = new QWidget(this);
    const QString title = shortLine(toQt(setup_.source.title()), *this, 30);
    deckOnly_ = new QRadioButton(tr("&Only “%1”").arg(QString(title).replace('&', "&&")), choices);
    auto* everything = new QRadioButton(tr("&All games and built-in decks"), choices);
    homework_ = new QRadioButton(tr("This deck as &homework"), choices);
    package_ = new QRadioButton(tr("As homework for a school &platform (SCORM)"), choices);
    sameDeal_ = new QCheckBox(tr("&Everyone gets deal %1 first").arg(setup_.dealNumber), choices);
    simple_ = new QCheckBox(tr("Start in si&mple mode, with only the cards"), choices);

    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    const SharedDeck* deck = setup_.source.deck();
    const bool hasWords = deck != nullptr && isLearnable(deck->whole());
    deckOnly_->setChecked(deck != nullptr);
    for (QRadioButton* choice : {deckOnly_, everything, homework_, package_}) {
        column->addWidget(choice);
        choice->setVisible(choice == homework_ || choice == package_ ? hasWords : deck != nullptr);
        connect(choice, &QRadioButton::toggled, this, [this](bool isChosen) {
            showSummary();
            if (isChosen && isVisible()) {
                tell(summary_->text());
            }
        });
    }
    column->addWidget(sameDeal_);
    column->addWidget(simple_);
    return choices;
}

PageRequest ShareDialog::request() const {
    PageRequest request{.folders = folders_, .staging = staging_};
    request.isInPackage = package_->isChecked();
    request.isHomework = request.isInPackage || homework_->isChecked();
    if (request.isHomework) {
        request.source = setup_.source;
        return request;
    }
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
    sameDeal_->setEnabled(chosen.source == setup_.source && setup_.practice.empty() &&
                          !chosen.isHomework);
    simple_->setEnabled(!chosen.isHomework); // It would hide Hand In.
    link_->setEnabled(chosen.source.deck() != nullptr && !chosen.isInPackage);
    save_->setText(chosen.isInPackage ? tr("&Save Package…") : tr("&Save Page…"));
    QStringList notes{contentNote(chosen), toQt(SharingWords::packageDoubt(chosen))};
    if (chosen.isInPackage) {
        notes.prepend(
            tr("Add it to Moodle or a similar platform, which then shows each pupil's score."));
    } else if (chosen.isHomework) {
        notes.prepend(tr("Pupils send you their results. Drop those on this program's window."));
    }
    summary_->setText(notes.join(' ').trimmed());
}

QString ShareDialog::contentNote(const PageRequest& chosen) {
    if (!chosen.source.deck()) {
        return tr("The page is the whole app: the games, the built-in decks, and making decks.");
    }
    const PageContent content = pageContentOf(chosen);
    if (!content.sounds().empty()) {
        return tr(
            "Whoever has the file has the pictures and sounds in it. Their metadata is left out.");
    }
    if (content.photos().empty()) {
        return tr("The page has all the pairs of this deck.");
    }
    return tr("Whoever has the file has the pictures in it. Their metadata, such as "
              "where a photo was taken, is left out.");
}

void ShareDialog::chooseFile() {
    const PageRequest chosen = request();
    const QString name = chosen.source.deck() ? toQt(chosen.source.title()) : "Card Match";
    chooseFileToSave(this, windowTitle(),
                     chosen.isInPackage ? tr("SCORM packages (*.zip)") : tr("Web pages (*.html)"),
                     name + (chosen.isInPackage ? packageSuffix : pageSuffix),
                     [this](const QString& path) { save(path); });
}

void ShareDialog::save(const QString& path) {
    if (const QString harm = whyOutputHarms(path, inputs_); !harm.isEmpty()) {
        tell(harm);
        return;
    }
    if (package_->isChecked() && !isPackagePath(path)) {
        tell(tr("Nothing was saved. Choose a name that ends in .zip, so that platforms take it."));
        return;
    }
    if (!package_->isChecked() && !isPagePath(path)) {
        tell(tr("Nothing was saved. Choose a name that ends in .html, so that browsers open it."));
        return;
    }
    setIdle(false);
    tell(tr("Making the page…"));
    work_.run(
        [chosen = request(), files = files_, path](const Cancelled& cancelled) {
            try {
                const qint64 bytes = writePage(chosen, files, path, cancelled);
                return tr("Saved %1 (%2).").arg(path, pageSizeText(bytes)) + ' ' +
                       toQt(SharingWords::nextStep(chosen));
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
