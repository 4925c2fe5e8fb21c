#include "editor_dialog.h"

#include "card_bar.h"
#include "cell_input.h"
#include "column_heading.h"
#include "deck_part.h"
#include "dialog_parts.h"
#include "drop_target.h"
#include "import_notes.h"
#include "import_panel.h"
#include "pair_table.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace cardmatch {

EditorDialog::EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent)
    : QDialog(parent), shelf_(shelf), messenger_(messenger), job_(parent),
      waiting_(plainLabel(this)) {
    setWindowTitle(tr("New Deck"));
    waiting_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(waiting_, 1);
    layout->addWidget(createBody(), 1);
    layout->addLayout(createFooter());
    // Once, and before it is shown: a window manager may undo a resize that comes soon after.
    growOverParent(*this, QSize(60, 40) * fontMetrics().height());
    body_->hide();
    takeDropsAndPastes();

    connect(&job_, &ImportJob::progressed, this, &EditorDialog::showProgress);
    connect(&job_, &ImportJob::failed, this, &EditorDialog::showFailure);
    connect(this, &QDialog::finished, &job_, &ImportJob::stop);
    connect(&model_, &DraftModel::changed, this, &EditorDialog::showDraft);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, play_,
                &QPushButton::click);
    }
}

void EditorDialog::startBlank() {
    EditedDraft blank({.title = tr("My deck")});
    blank.apply(retitling(blank, {}));
    startWith(std::move(blank));
}

void EditorDialog::read(const ImportSource& source) {
    startImport(importing(source, {}, shelf_.folders()), [this, source](const Draft& draft) {
        source_ = source;
        startWith(EditedDraft(draft));
        play_->setFocus();
    });
    showProgress(0, 0);
}

void EditorDialog::review(const Draft& draft, const ImportSource& source) {
    source_ = source;
    before_ = draft.deck();
    startWith(EditedDraft(draft, draft.used, true));
}

void EditorDialog::edit(const Deck& deck) {
    setWindowTitle(tr("Edit Deck"));
    before_ = deck;
    startWith(EditedDraft(Draft::of(deck)));
}

void EditorDialog::explainParts() {
    tell(tr("Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is."));
}

void EditorDialog::reject() {
    if (isKeeping_ || question_) {
        return;
    }
    if (!hasChanges()) {
        QDialog::reject();
        return;
    }
    awaitAnswer(askBeforeLoss(
        this, tr("Discard your changes to “%1”?").arg(shortLine(model_.draft().title(), *this, 60)),
        tr("&Discard"), [this] { QDialog::reject(); }));
}

void EditorDialog::keyPressEvent(QKeyEvent* event) {
    if (title_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        table_->setFocus();
    } else {
        QDialog::keyPressEvent(event);
    }
}

QWidget* EditorDialog::createBody() {
    body_ = new QWidget(this);
    table_ = new PairTable(model_, body_);
    auto* layout = new QGridLayout(body_);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(0);
    layout->addLayout(createTopRow(), 0, 0, 1, 3);
    QWidget* heading = nullptr;
    for (const int side : {0, 1}) {
        heading = new ColumnHeading(model_, side, body_);
        layout->addWidget(heading, 1, side);
        layout->setColumnStretch(side, 1);
    }
    setTabOrder(heading, table_);
    cards_ = new CardBar(model_, *table_, body_);
    panel_ = new ImportPanel(model_, body_);
    layout->addWidget(table_, 2, 0, 1, 2);
    layout->addWidget(panel_, 1, 2, 2, 1);
    layout->addWidget(cards_, 3, 0, 1, 3);
    layout->setRowStretch(2, 1);

    connect(table_, &PairTable::pasted, this, &EditorDialog::putOnCard);
    connect(table_, &PairTable::remarked, this, &EditorDialog::tell);
    connect(cards_, &CardBar::filesChosen, this, &EditorDialog::putOnCard);
    connect(cards_, &CardBar::recorded, this, &EditorDialog::putRecordingOnCard);
    connect(cards_, &CardBar::remarked, this, &EditorDialog::tell);
    connect(panel_, &ImportPanel::readingWanted, this, &EditorDialog::readAgain);
    return body_;
}

QLayout* EditorDialog::createTopRow() {
    title_ = new QLineEdit(body_);
    title_->setAcceptDrops(false);
    connect(title_, &QLineEdit::textEdited, &model_, &DraftModel::setTitle);
    auto* label = new QLabel(tr("&Title:"), body_);
    label->setBuddy(title_);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(title_, 1);
    const auto addButton = [this, row](const QString& text) {
        auto* button = new QPushButton(text, body_);
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    const auto addStep = [&](const QString& text, const QKeySequence::StandardKey keys, auto step,
                             auto possible) {
        QPushButton* button = addButton(text);
        button->setEnabled(false);
        connect(&model_.history(), possible, button, &QWidget::setEnabled);
        connect(new QShortcut(keys, body_), &QShortcut::activated, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this, [this, step] {
            table_->finishTyping();
            table_->setFocus();
            (model_.history().*step)();
            messenger_.say(status_->text());
        });
    };
    addStep(tr("Undo"), QKeySequence::Undo, &QUndoStack::undo, &QUndoStack::canUndoChanged);
    addStep(tr("Redo"), QKeySequence::Redo, &QUndoStack::redo, &QUndoStack::canRedoChanged);
    auto* rows = new QMenu(body_);
    rows->addActions(table_->rowActions());
    addButton(tr("Pa&irs"))->setMenu(rows);
    QPushButton* more = addButton(tr("&Add…"));
    more->setToolTip(tr("Add pictures or another list. You can also drop or paste them here."));
    connect(more, &QPushButton::clicked, this, [this] {
        chooseFilesToOpen(this, tr("Open a Word List, Pictures or a Deck"),
                          [this](const QStringList& paths) { add(paths); });
    });
    return row;
}

QLayout* EditorDialog::createFooter() {
    status_ = plainLabel(this);
    progress_ = new QProgressBar(this);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setMaximumWidth(fontMetrics().height() * 8);
    progress_->hide();
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    footer->addWidget(progress_);
    const auto addButton = [this, footer](const QString& text, const auto& press) {
        auto* button = new QPushButton(text, this);
        connect(button, &QPushButton::clicked, this, press);
        footer->addWidget(button);
        return button;
    };
    playPart_ = addButton(tr("Pla&y Selected"), [this] { playChosen(); });
    playPart_->setToolTip(tr("Play only the selected pairs, without changing the deck"));
    cancel_ = addButton(tr("Cancel"), [this] {
        if (hasDraft_ && job_.isRunning()) {
            job_.stop();
            showFailure(tr("Reading was stopped."));
        } else {
            reject();
        }
    });
    keep_ = addButton(tr("&Keep"), [this] { keep(false); });
    play_ = addButton(tr("Keep and &Play"), [this] { keep(true); });
    play_->setDefault(true);
    return footer;
}

void EditorDialog::takeDropsAndPastes() {
    const auto cellAt = [this](QPoint point) {
        const QPoint inTable = table_->viewport()->mapFrom(this, point);
        return table_->isVisible() && table_->viewport()->rect().contains(inTable)
                   ? table_->indexAt(inTable)
                   : QModelIndex();
    };
    auto* target = new DropTarget(*this, {});
    connect(target, &DropTarget::hovered, this, [this, cellAt](QPoint point) {
        const QModelIndex cell = cellAt(point);
        if (cell.isValid()) {
            table_->goTo({cell.row(), cell.column()});
        }
        status_->setText(cell.isValid() ? tr("Drop a picture or a sound on this card")
                                        : tr("Drop to add to this deck"));
    });
    connect(target, &DropTarget::left, this, &EditorDialog::showDraft);
    connect(target, &DropTarget::dropped, this,
            [this, cellAt](const ImportSource& source, QPoint point) {
                if (const QModelIndex cell = cellAt(point); cell.isValid()) {
                    table_->goTo({cell.row(), cell.column()});
                    putOnCard(source);
                } else {
                    add(source);
                }
            });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [this] {
        if (const auto source = importSourceOf(QGuiApplication::clipboard()->mimeData())) {
            add(*source);
        }
    });
}

void EditorDialog::startWith(EditedDraft draft) {
    hasDraft_ = true;
    waiting_->hide();
    body_->show();
    title_->setPlaceholderText(draft.title());
    model_.start(std::move(draft));
    title_->setCursorPosition(0);
    table_->setFocus();
    messenger_.say(status_->text());
}

void EditorDialog::startImport(const ImportJob::Task& task,
                               const std::function<void(const Draft&)>& done) {
    job_.start(task, [this, done](const Draft& draft) {
        table_->finishTyping();
        model_.adoptStaging(draft.staging);
        done(draft);
    });
    enableButtons();
}

void EditorDialog::readAgain(const ListOptions& options) {
    startImport(importing(source_, {.list = options, .staging = model_.draft().staging()},
                          shelf_.folders()),
                [this, options](const Draft& draft) {
                    model_.change(readingAgain(model_.draft(), draft, options));
                    table_->goTo({});
                    messenger_.say(status_->text());
                });
}

void EditorDialog::add(const ImportSource& source) {
    if (isKeeping_ || job_.isRunning()) {
        QApplication::beep();
    } else if (!before_ && !hasChanges() && model_.draft().size() == 0) {
        read(source);
    } else {
        startImport(importing(source, {.staging = model_.draft().staging()}, shelf_.folders()),
                    [this](const Draft& more) {
                        const int firstNew = model_.draft().size();
                        model_.change(adding(model_.draft(), more));
                        table_->goTo({firstNew, 0});
                        messenger_.say(status_->text());
                    });
    }
}

void EditorDialog::putOnCard(const ImportSource& source) {
    if (isKeeping_ || job_.isRunning() || !isMedia(source)) {
        add(source);
        return;
    }
    startImport(std::bind_front(importMedia, source, model_.draft().staging()),
                [this, cell = table_->currentCell()](const Draft& media) {
                    if (media.pairs.empty()) {
                        const Skipped& skipped = media.skipped.at(0);
                        showFailure(tr("%1: %2").arg(skipped.where, skipped.reason));
                        return;
                    }
                    const DraftCell from{std::min(cell.row, model_.draft().size()), cell.side};
                    model_.change(attaching(model_.draft(), from, media));
                    messenger_.say(
                        model_.index(from.row, from.side).data(Qt::AccessibleTextRole).toString());
                });
}

// At once, while the file exists. It is only copied.
void EditorDialog::putRecordingOnCard(const QString& path) {
    try {
        const Draft media = importRecording(path, model_.draft().staging());
        model_.adoptStaging(media.staging);
        model_.change(attaching(model_.draft(), table_->currentCell(), media));
    } catch (const FileError& error) {
        showFailure(error.message());
    }
}

void EditorDialog::showDraft() {
    if (!hasDraft_) {
        status_->clear();
        return;
    }
    const EditedDraft& draft = model_.draft();
    const QStringList folders = shelf_.folders().mediaFolders(draft.staging().path());
    table_->setMediaFolders(folders);
    cards_->setFolders(folders);
    if (title_->text() != draft.details().title) {
        title_->setText(draft.details().title);
    }
    status_->setText(ImportNotes::summaryOf(draft));
    progress_->setVisible(progress_->isVisible() && job_.isRunning());
    cancel_->setText(tr("Cancel"));
    enableButtons();
}

void EditorDialog::showProgress(int done, int total) {
    progress_->setRange(0, total);
    progress_->setValue(done);
    progress_->show();
    setEditable(false);
    (hasDraft_ ? status_ : waiting_)
        ->setText(total > 0 ? tr("Reading picture %L1 of %L2…")
                                  .arg(QLocale().toString(done), QLocale().toString(total))
                            : tr("Reading…"));
}

void EditorDialog::showFailure(const QString& message) {
    if (hasDraft_) {
        panel_->showOptions();
    } else {
        cancel_->setText(tr("Close"));
    }
    progress_->hide();
    enableButtons();
    tell(message);
}

void EditorDialog::tell(const QString& sentence) {
    (hasDraft_ ? status_ : waiting_)->setText(sentence);
    messenger_.say(sentence);
}

void EditorDialog::enableButtons() {
    for (QPushButton* button : {playPart_, keep_, play_}) {
        button->setVisible(hasDraft_ && (button != playPart_ || before_));
        button->setEnabled(!job_.isRunning() && !isKeeping_);
    }
    cancel_->setEnabled(!isKeeping_);
    body_->setEnabled(!isKeeping_);
    if (!job_.isRunning()) {
        setEditable(true);
    }
}

// What an import brings may take the place of the rows, and has a folder of its own until then.
void EditorDialog::setEditable(bool editable) {
    if (!editable && table_->isEnabled()) {
        tableHadFocus_ = table_->hasFocus() || table_->isAncestorOf(focusWidget());
        table_->finishTyping();
    }
    table_->setEnabled(editable);
    cards_->setEnabled(editable);
    if (editable && std::exchange(tableHadFocus_, false)) {
        table_->setFocus();
    }
}

void EditorDialog::playChosen() {
    table_->finishTyping();
    const Draft chosen = model_.draft().resultOf(table_->chosenRows());
    if (hasChanges()) { // It would have to stay open, over the board.
        tell(tr("Keep or undo your changes first."));
    } else if (chosen.pairs.size() < 2) {
        explainParts();
        table_->setFocus();
    } else if (const QString obstacle = chosen.whyUnplayable(); !obstacle.isEmpty()) {
        tell(obstacle);
    } else {
        const auto finish = [this](const DeckShelf::Outcome& outcome) {
            if (outcome.failed) {
                tell(outcome.message);
                return;
            }
            emit partWanted(*outcome.deck);
            accept();
        };
        shelf_.lend(partOf(before_.value_or(Deck()).id, chosen), {this, finish});
    }
}

void EditorDialog::keep(bool play) {
    table_->finishTyping();
    const Draft result = model_.draft().result();
    const QList<int> unfinished = model_.draft().rowsWithSides(1);
    if (!unfinished.isEmpty()) {
        const int row = unfinished.front();
        table_->goTo({row, model_.draft().row(row).sides[0] == SideParts() ? 0 : 1});
        table_->setFocus();
    }
    if (const QString obstacle = result.whyUnplayable(); !obstacle.isEmpty()) {
        tell(obstacle);
        table_->setFocus();
    } else if (unfinished.isEmpty()) {
        askAboutDropped(result, play);
    } else {
        awaitAnswer(askBeforeLoss(this,
                                  tr("%Ln row(s) with only one card cannot be kept.", nullptr,
                                     static_cast<int>(unfinished.size())),
                                  tr("&Leave Out"),
                                  [this, result, play] { askAboutDropped(result, play); }));
    }
}

void EditorDialog::askAboutDropped(const Draft& result, bool play) {
    // A shipped deck that was only looked at needs no copy.
    if (!before_ || (!hasChanges() && result.deck().pairs == before_->pairs)) {
        store(result, std::nullopt, play);
        return;
    }
    const int dropped = shelf_.isOwn(before_->id) ? droppedPairs(*before_, result) : 0;
    if (dropped == 0) {
        store(result, before_, play);
        return;
    }
    QMessageBox* box = askBeforeLoss(
        this,
        tr("This takes %Ln pair(s) out of “%1” for good. You can keep your changes as a new deck "
           "instead, and leave that one as it is.",
           nullptr, dropped)
            .arg(shortLine(QString::fromStdString(before_->title), *this, 60)),
        tr("&Replace"), [this, result, play] { store(result, before_, play); });
    const QPushButton* copy = box->addButton(tr("Keep as &New Deck"), QMessageBox::AcceptRole);
    connect(copy, &QPushButton::clicked, this,
            [this, result, play] { store(result, std::nullopt, play); });
    awaitAnswer(box);
}

void EditorDialog::store(const Draft& result, const std::optional<Deck>& replaced, bool play) {
    const auto finish = [this, play](const DeckShelf::Outcome& outcome) {
        isKeeping_ = false;
        if (outcome.failed) {
            showFailure(outcome.message);
            table_->setFocus();
            emit stayed();
        } else {
            emit kept(outcome, play);
            accept();
        }
    };
    isKeeping_ = true;
    showProgress(0, 0);
    status_->setText(tr("Keeping…"));
    enableButtons();
    shelf_.keep(result, replaced, {this, finish});
}

void EditorDialog::awaitAnswer(QMessageBox* question) {
    question_ = question;
    connect(question, &QDialog::finished, this, [this, question] {
        if (question_ == question) { // The answer may have led to another.
            question_.clear();
        }
        if (isVisible()) {
            emit stayed();
        }
    });
}

bool EditorDialog::hasChanges() {
    table_->finishTyping();
    return !model_.history().isClean();
}

} // namespace cardmatch

#include "moc_editor_dialog.cpp"
