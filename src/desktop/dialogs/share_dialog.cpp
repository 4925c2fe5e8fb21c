#include "share_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "inputs.h"
#include "qt_text.h"
#include "sharing_words.h"
#include "stored_form.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace cardmatch {

ShareDialog::ShareDialog(Setup setup, DeckFolders folders, QString staging, Messenger& messenger,
                         QWidget* parent, const QString& pageFolder)
    : QDialog(parent), setup_(std::move(setup)), folders_(std::move(folders)),
      staging_(std::move(staging)), messenger_(messenger), summary_(plainLabel(this)) {
    setWindowTitle(tr("Share as Web Page"));
    QLabel* purpose = plainLabel(
        this, tr("You get one file to send, or to put on a website. It plays in a browser, with "
                 "nothing to install. An iPhone or iPad needs a website or a link."));
    choices_ = new QWidget(this);
    homework_ = new QCheckBox(tr("As &homework"), choices_);
    homework_->setVisible(setup_.source.deck() != nullptr &&
                          isLearnable(setup_.source.deck()->whole()));
    columnIn(choices_, {homework_, createGameChoices(), createHomeworkChoices()})
        ->setContentsMargins({});
    for (const QAbstractButton* choice : choices_->findChildren<QAbstractButton*>()) {
        connect(choice, &QAbstractButton::toggled, this, [this] {
            const QString before = summary_->text();
            showSummary();
            if (isVisible() && summary_->text() != before) {
                tell(summary_->text());
            }
        });
    }
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumSize(QSize(26, 3) * fontMetrics().lineSpacing());
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    close_ = buttons->button(QDialogButtonBox::Close);
    save_ = buttons->addButton(tr("&Save Page…"), QDialogButtonBox::AcceptRole);
    link_ = buttons->addButton(tr("&Link…"), QDialogButtonBox::ActionRole);
    link_->setVisible(setup_.source.deck() != nullptr);
    connect(link_, &QPushButton::clicked, this, [this] {
        noteHomework();
        emit linkWanted(request());
    });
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
    setPlainTitle(
        *this, tr("Set “%1” as Homework").arg(shortLine(toQt(setup_.source.title()), *this, 30)));
    homework_->setChecked(true);
    homework_->hide();
}

QWidget* ShareDialog::createGameChoices() {
    auto* choices = new QWidget(this);
    const QString title = shortLine(toQt(setup_.source.title()), *this, 30);
    deckOnly_ = new QRadioButton(tr("&Only “%1”").arg(QString(title).replace('&', "&&")), choices);
    auto* everything = new QRadioButton(tr("&All games and built-in decks"), choices);
    sameDeal_ = new QCheckBox(tr("&Everyone gets deal %1 first").arg(setup_.dealNumber), choices);
    simple_ = new QCheckBox(tr("Start in si&mple mode, with only the cards"), choices);
    faceUp_ = new QCheckBox(tr("Face &up: no memory needed"), choices);
    faceUp_->setChecked(setup_.isFaceUp);
    columnIn(choices, {deckOnly_, everything, sameDeal_, faceUp_, simple_})->setContentsMargins({});
    deckOnly_->setChecked(setup_.source.deck() != nullptr);
    deckOnly_->setVisible(deckOnly_->isChecked());
    everything->setVisible(deckOnly_->isChecked());
    connect(homework_, &QCheckBox::toggled, choices, &QWidget::setHidden);
    return choices;
}

QWidget* ShareDialog::createHomeworkChoices() {
    auto* choices = new QWidget(this);
    message_ = new QLineEdit(choices);
    message_->setMaxLength(PageOptions::longestMessage);
    // A QDateEdit that shows its special text for no date would trap Tab.
    auto* isDue = new QCheckBox(tr("&Due:"), choices);
    due_ = new QDateEdit(QDate::currentDate().addDays(7), choices);
    due_->setMinimumDate(QDate::currentDate());
    due_->setAccessibleName(isDue->text().remove('&'));
    due_->setEnabled(false);
    connect(isDue, &QCheckBox::toggled, due_, &QWidget::setEnabled);
    due_->setCalendarPopup(true);
    newPerDay_ = new QSpinBox(choices);
    newPerDay_->setRange(1, Lesson::mostNewPerDay);
    newPerDay_->setValue(Lesson::usualNewPerDay);
    package_ = new QCheckBox(tr("For a school &platform (SCORM)"), choices);
    part_ = new QSpinBox(choices);
    part_->setRange(
        1, PageOptions{.source = setup_.source, .isHomework = true, .isInPackage = true}.parts());
    auto* form = new QFormLayout(choices);
    form->setContentsMargins({});
    form->addRow(tr("&Message to pupils:"), message_);
    form->addRow(isDue, due_);
    form->addRow(tr("&New words a day:"), newPerDay_);
    form->addRow(package_);
    form->addRow(tr("Pa&rt:"), part_);
    form->setRowVisible(part_, false);
    connect(package_, &QCheckBox::toggled, form,
            [this, form](bool isOn) { form->setRowVisible(part_, isOn && part_->maximum() > 1); });
    connect(homework_, &QCheckBox::toggled, choices, &QWidget::setVisible);
    choices->hide();
    return choices;
}

PageRequest ShareDialog::request() const {
    PageRequest request{.folders = folders_, .staging = staging_};
    request.isHomework = homework_->isChecked();
    if (request.isHomework) {
        request.isInPackage = package_->isChecked();
        request.source = setup_.source;
        request.message = message_->text().simplified().toStdString();
        request.newPerDay = newPerDay_->value();
        if (due_->isEnabledTo(due_->parentWidget())) {
            request.due = parseIsoDay(due_->date().toString(Qt::ISODate).toStdString());
        }
        return request;
    }
    request.isSimple = simple_->isChecked();
    request.isFaceUp = faceUp_->isChecked();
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
    link_->setEnabled(chosen.source.deck() != nullptr && !chosen.isInPackage);
    save_->setText(chosen.isInPackage ? tr("&Save Package…") : tr("&Save Page…"));
    QStringList notes{contentNote(chosen), toQt(SharingWords::inParts(chosen))};
    if (chosen.isInPackage) {
        notes.prepend(
            tr("Add it to Moodle or a similar platform, which then shows each pupil's score."));
    } else if (chosen.isHomework) {
        notes.prepend(tr("Pupils send you their results. Drop those on this window, and the class "
                         "book has them."));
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

void ShareDialog::noteHomework() {
    if (const PageRequest chosen = request(); chosen.isHomework && !chosen.isInPackage) {
        emit homeworkSet(chosen);
    }
}

void ShareDialog::chooseFile() {
    const PageRequest chosen = request();
    const QString name =
        chosen.source.deck() ? toQt(chosen.part(part_->value()).title()) : "Card Match";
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
    PageRequest chosen = request();
    chosen.source = chosen.part(part_->value());
    if (chosen.isInPackage && !isPackagePath(path)) {
        tell(tr("Nothing was saved. Choose a name that ends in .zip, so that platforms take it."));
        return;
    }
    if (!chosen.isInPackage && !isPagePath(path)) {
        tell(tr("Nothing was saved. Choose a name that ends in .html, so that browsers open it."));
        return;
    }
    noteHomework();
    setIdle(false);
    tell(tr("Making the page…"));
    work_.run(
        [chosen, files = files_, path](const Cancelled& cancelled) {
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
