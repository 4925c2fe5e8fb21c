#include "editor_dialog.h"

#include "card_bar.h"
#include "column_heading.h"
#include "deck_part.h"
#include "dialog_parts.h"
#include "draft_words.h"
#include "drop_target.h"
#include "import_panel.h"
#include "list_words.h"
#include "pair_table.h"
#include "qt_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace cardmatch {

EditorDialog::EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent,
                           const QString& draftId)
    : QDialog(parent), shelf_(shelf), messenger_(messenger), job_(parent),
      keeper_(model_, shelf, *this, draftId), waiting_(plainLabel(this)) {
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
    connect(&keeper_, &DraftKeeper::kept, this, &QDialog::accept);
    connect(&keeper_, &DraftKeeper::discarded, this, [this] { QDialog::reject(); });
    connect(&keeper_, &DraftKeeper::failed, this, &EditorDialog::showFailure);
    connect(&keeper_, &DraftKeeper::stayed, table_, qOverload<>(&QWidget::setFocus));
    connect(&keeper_, &DraftKeeper::storing, this, [this] {
        showProgress(0, 0);
        status_->setText(tr("Keeping…"));
        enableButtons();
    });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(Qt::CTRL | key, this, play_, &QPushButton::click);
    }
}

void EditorDialog::read(const ImportSource& source) {
    startImport(importing(source, {}, shelf_.folders()), [this, source](const Import& found) {
        source_ = source;
        start(Draft(static_cast<const Reading&>(found)));
        // A list is ready as it is, while photos wait for their captions. A pasted picture may be
        // the first of several, and in the table the next would take its place.
        if (std::holds_alternative<QImage>(source) ||
            (found.kind != Reading::Kind::Pictures && found.pairs.size() >= fewestPairs)) {
            table_->clearSelection();
            play_->setFocus();
        }
    });
    showProgress(0, 0);
}

void EditorDialog::review(const Import& found, const ImportSource& source) {
    source_ = source;
    model_.adoptStaging(found.staging);
    start(Draft(static_cast<const Reading&>(found), found.deck()));
}

void EditorDialog::explainParts() {
    tell(tr("Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is."));
}

void EditorDialog::reject() {
    if (!keeper_.isBusy()) {
        table_->finishTyping();
        keeper_.discard();
    }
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
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        model_.change(retitling(model_.draft(), title.toStdString()));
    });
    auto* label = new QLabel(tr("&Title:"), body_);
    label->setBuddy(title_);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(title_, 1);
    const auto addStep = [&](const QString& text, const QKeySequence::StandardKey keys, auto step,
                             auto possible) {
        QPushButton* button = addButton(row, text, body_, [this, step] {
            table_->finishTyping();
            table_->setFocus();
            (model_.*step)();
            messenger_.say(status_->text());
        });
        connect(&model_, &DraftModel::changed, button,
                [this, button, possible] { button->setEnabled((model_.draft().*possible)()); });
        new QShortcut(keys, body_, button, &QPushButton::click);
    };
    addStep(tr("Undo"), QKeySequence::Undo, &DraftModel::undo, &Draft::canUndo);
    addStep(tr("Redo"), QKeySequence::Redo, &DraftModel::redo, &Draft::canRedo);
    auto* rows = new QMenu(body_);
    rows->addActions(table_->actions());
    addButton(row, tr("Pa&irs"), body_, [] {})->setMenu(rows);
    addButton(row, tr("&Add…"), body_, [this] {
        chooseFilesToOpen(this, tr("Open a Word List, Pictures or a Deck"),
                          std::bind_front(&EditorDialog::add, this));
    })->setToolTip(tr("Add pictures or another list. You can also drop or paste them here."));
    for (QPushButton* button : body_->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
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
    playPart_ = addButton(footer, tr("Pla&y Selected"), this, [this] { playChosen(); });
    playPart_->setToolTip(tr("Play only the selected pairs, without changing the deck"));
    cancel_ = addButton(footer, tr("Cancel"), this, [this] {
        if (hasDraft_ && job_.isRunning()) {
            job_.stop();
            showFailure(tr("Reading was stopped."));
        } else {
            reject();
        }
    });
    keep_ = addButton(footer, tr("&Keep"), this, [this] { keep(false); });
    play_ = addButton(footer, tr("Keep and &Play"), this, [this] { keep(true); });
    play_->setDefault(true);
    return footer;
}

void EditorDialog::takeDropsAndPastes() {
    const auto goToCellAt = [this](QPoint point) {
        const QPoint inTable = table_->viewport()->mapFrom(this, point);
        const QModelIndex cell = table_->indexAt(inTable);
        const bool isOnCell =
            table_->isVisible() && table_->viewport()->rect().contains(inTable) && cell.isValid();
        if (isOnCell) {
            table_->goTo({cell.row(), cell.column()});
        }
        return isOnCell;
    };
    auto* target = new DropTarget(*this, {});
    connect(target, &DropTarget::hovered, this, [this, goToCellAt](QPoint point) {
        status_->setText(goToCellAt(point) ? tr("Drop a picture or a sound on this card")
                                           : tr("Drop to add to this deck"));
    });
    connect(target, &DropTarget::left, this, &EditorDialog::showDraft);
    connect(target, &DropTarget::dropped, this,
            [this, goToCellAt](const ImportSource& source, QPoint point) {
                if (goToCellAt(point)) {
                    putOnCard(source);
                } else {
                    add(source);
                }
            });
    new QShortcut(QKeySequence::Paste, this, this, [this] {
        if (const auto source = clipboardSource()) {
            add(*source);
        }
    });
}

void EditorDialog::start(Draft draft) {
    setWindowTitle(draft.before() && draft.reading().kind == Reading::Kind::DeckFile
                       ? tr("Edit Deck")
                       : tr("New Deck"));
    hasDraft_ = true;
    waiting_->hide();
    body_->show();
    title_->setPlaceholderText(toQt(draft.title()));
    model_.start(std::move(draft));
    title_->setCursorPosition(0);
    table_->setFocus();
    messenger_.say(status_->text());
}

void EditorDialog::startImport(const ImportJob::Task& task,
                               const std::function<void(const Import&)>& done) {
    job_.start(task, [this, done](const Import& found) {
        table_->finishTyping();
        model_.adoptStaging(found.staging);
        done(found);
    });
    enableButtons();
}

void EditorDialog::readAgain(const ListOptions& options) {
    startImport(
        importing(source_, {.list = options, .staging = model_.staging()}, shelf_.folders()),
        [this, options](const Import& found) {
            model_.change(readingAgain(model_.draft(), found, options));
            table_->goTo({});
            messenger_.say(status_->text());
        });
}

void EditorDialog::add(const ImportSource& source) {
    if (keeper_.isStoring() || job_.isRunning()) {
        QApplication::beep();
    } else if (!model_.draft().before() && !hasChanges() && model_.draft().size() == 0) {
        read(source);
    } else {
        startImport(importing(source, {.staging = model_.staging()}, shelf_.folders()),
                    [this](const Import& more) {
                        const int firstNew = model_.draft().size();
                        model_.change(adding(model_.draft(), more));
                        table_->goTo({firstNew, 0});
                        messenger_.say(status_->text());
                    });
    }
}

void EditorDialog::putOnCard(const ImportSource& source) {
    if (keeper_.isStoring() || job_.isRunning() || !isMedia(source)) {
        add(source);
        return;
    }
    startImport(std::bind_front(importMedia, source, model_.staging()),
                [this, cell = table_->currentCell()](const Import& media) {
                    if (media.pairs.empty()) {
                        showFailure(toQt(ListWords::skip(media.notes.skipped.at(0))));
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
        const Import media = importRecording(path, model_.staging());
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
    const Draft& draft = model_.draft();
    const QStringList folders = shelf_.folders().mediaFolders(model_.staging().path());
    table_->setMediaFolders(folders);
    cards_->setFolders(folders);
    if (title_->text() != toQt(draft.details().title)) {
        title_->setText(toQt(draft.details().title));
    }
    status_->setText(toQt(DraftWords::summary(draft)));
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
        button->setVisible(hasDraft_ && (button != playPart_ || model_.draft().before()));
        button->setEnabled(!job_.isRunning() && !keeper_.isStoring());
    }
    cancel_->setEnabled(!keeper_.isStoring());
    body_->setEnabled(!keeper_.isStoring());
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
    const Deck chosen = model_.draft().deckOf(table_->chosenRows());
    if (hasChanges()) { // It would have to stay open, over the board.
        tell(tr("Keep or undo your changes first."));
    } else if (chosen.pairs.size() < 2) {
        explainParts();
        table_->setFocus();
    } else if (const QString obstacle = toQt(DraftWords::whyUnplayable(chosen));
               !obstacle.isEmpty()) {
        tell(obstacle);
    } else {
        const auto finish = [this](const DeckShelf::Outcome& outcome) {
            if (outcome.failed) {
                tell(outcome.message);
                return;
            }
            emit partWanted(*outcome.deck);
            keeper_.discard();
        };
        shelf_.cache(partOf(model_.draft().before().value_or(Deck()).id, chosen), model_.staging(),
                     {this, finish});
    }
}

void EditorDialog::keep(bool play) {
    table_->finishTyping();
    table_->setFocus();
    if (const std::optional<DraftCell> missing = keeper_.keep(play)) {
        table_->goTo(*missing);
    }
}

bool EditorDialog::hasChanges() {
    table_->finishTyping();
    return model_.draft().hasChanges();
}

} // namespace cardmatch

#include "moc_editor_dialog.cpp"
