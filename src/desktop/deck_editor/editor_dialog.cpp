#include "editor_dialog.h"

#include "draft_words.h"
#include "drop_target.h"
#include "editor_parts.h"
#include "qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace cardmatch {

EditorDialog::EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent,
                           const QString& draftId)
    : QDialog(parent), messenger_(messenger), model_(shelf.folders()), importer_(*table_, parent),
      keeper_(*table_, shelf, *this, draftId) {
    setWindowTitle(tr("New Deck"));
    waiting_->setAlignment(Qt::AlignCenter);
    layOutBody();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(waiting_, 1);
    layout->addWidget(body_, 1);
    layout->addLayout(createFooter());
    // Once, and before it is shown: a window manager may undo a resize that comes soon after.
    growOverParent(*this, QSize(60, 40) * fontMetrics().height());
    body_->hide();
    takeDropsAndPastes();

    connect(&model_, &DraftModel::changed, this, &EditorDialog::showDraft);
    connect(&model_, &DraftModel::modelReset, this, [this] {
        const Draft& draft = model_.draft();
        const bool isKept = draft.before() && draft.reading().kind == Reading::Kind::DeckFile;
        setWindowTitle(isKept ? tr("Edit Deck") : tr("New Deck"));
        waiting_->hide();
        body_->show();
        showDraft();
        table_->setFocus();
    });
    connect(table_, &PairTable::remarked, this, &EditorDialog::tell);
    connect(&importer_, &DraftImporter::failed, this, &EditorDialog::tell);
    connect(&importer_, &DraftImporter::progressed, this, [this](int done, int total) {
        const QString count = tr("Reading picture %L1 of %L2…");
        showProgress(total > 0 ? count.arg(QLocale().toString(done), QLocale().toString(total))
                               : tr("Reading…"),
                     done, total);
    });
    connect(&importer_, &DraftImporter::arrived, this, [this](bool isReady) {
        messenger_.say(status_->text());
        if (isReady) {
            table_->clearSelection();
            play_->setFocus();
        }
    });
    connect(this, &QDialog::finished, &importer_, &DraftImporter::stop);
    connect(&keeper_, &DraftKeeper::storing, this, [this] { showProgress(tr("Keeping…")); });
}

void EditorDialog::start(Draft draft) {
    model_.start(std::move(draft));
    messenger_.say(status_->text());
}

// Enter in a field ends the typing, and does not reach the default button.
void EditorDialog::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        focusWidget() != nullptr && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled)) {
        table_->setFocus();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void EditorDialog::layOutBody() {
    auto* layout = new QGridLayout(body_);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(0);
    layout->addLayout(createTopRow(), 0, 0, 1, 3);
    for (const int side : {0, 1}) {
        layout->addWidget(createColumnHeading(model_, side, body_), 1, side);
        layout->setColumnStretch(side, 1);
    }
    layout->addWidget(table_, 2, 0, 1, 2); // Only now a child, so Tab comes to it here.
    layout->addWidget(createCardBar(*table_, importer_, body_), 3, 0, 1, 3);
    layout->addWidget(createImportPanel(model_, importer_, body_), 1, 2, 2, 1);
    layout->setRowStretch(2, 1);
    for (QPushButton* button : body_->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

QLayout* EditorDialog::createTopRow() {
    auto* title = new QLineEdit(body_);
    title->setAcceptDrops(false);
    connect(title, &QLineEdit::textEdited, this, [this](const QString& text) {
        model_.change(retitling(model_.draft(), text.toStdString()));
    });
    auto* label = new QLabel(tr("&Title:"), body_);
    label->setBuddy(title);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(title, 1);
    const auto addStep = [&](const QString& text, QKeySequence::StandardKey keys, auto step) {
        QPushButton* button = addButton(row, text, body_, [this, step] {
            table_->takeFocus();
            (model_.*step)();
            messenger_.say(status_->text());
        });
        new QShortcut(keys, body_, button, &QPushButton::click);
        return button;
    };
    QWidget* undo = addStep(tr("Undo"), QKeySequence::Undo, &DraftModel::undo);
    QWidget* redo = addStep(tr("Redo"), QKeySequence::Redo, &DraftModel::redo);
    auto* rows = new QMenu(body_);
    rows->addActions(table_->actions());
    addButton(row, tr("Pa&irs"), body_, [] {})->setMenu(rows);
    addButton(row, tr("&Add…"), body_, [this] {
        chooseFilesToOpen(this, tr("Open a Word List, Pictures or a Deck"),
                          std::bind_front(&DraftImporter::add, &importer_));
    })->setToolTip(tr("Add pictures or another list. You can also drop or paste them here."));

    connect(&model_, &DraftModel::changed, this, [=, &draft = model_.draft()] {
        undo->setEnabled(draft.canUndo());
        redo->setEnabled(draft.canRedo());
        title->setPlaceholderText(toQt(draft.title()));
        if (const QString text = toQt(draft.details().title); title->text() != text) {
            title->setText(text);
            title->setCursorPosition(0);
        }
    });
    return row;
}

QLayout* EditorDialog::createFooter() {
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setMaximumWidth(fontMetrics().height() * 8);
    progress_->hide();
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    footer->addWidget(progress_);
    const auto addEnding = [&](const QString& text, bool needsDeck, const auto& act) {
        QPushButton* button = addButton(footer, text, this, [this, act] {
            if (!importer_.isRunning()) {
                act();
            }
        });
        button->hide();
        idleOnly_.append(button);
        connect(&model_, &DraftModel::changed, button,
                [=, this] { button->setVisible(!needsDeck || model_.draft().before()); });
        return button;
    };
    addEnding(tr("Pla&y Selected"), true, [this] {
        keeper_.playChosen();
    })->setToolTip(tr("Play only the selected pairs, without changing the deck"));
    addButton(footer, tr("Cancel"), this, [this] {
        if (body_->isVisible() && importer_.isRunning()) {
            importer_.stop();
            emit importer_.failed(tr("Reading was stopped."));
        } else {
            reject();
        }
    });
    addEnding(tr("&Keep"), false, [this] { keeper_.keep(false); });
    play_ = addEnding(tr("Keep and &Play"), false, [this] { keeper_.keep(true); });
    play_->setDefault(true);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(Qt::CTRL | key, play_, play_, &QPushButton::click);
    }
    return footer;
}

void EditorDialog::takeDropsAndPastes() {
    const auto hover = [this](std::optional<QPoint> point) {
        if (point) {
            status_->setText(table_->goToCellAt(*point)
                                 ? tr("Drop a picture or a sound on this card")
                                 : tr("Drop to add to this deck"));
        } else {
            showDraft();
        }
    };
    takeDrops(*this, hover, [this](const ImportSource& source, QPoint point) {
        if (table_->goToCellAt(point)) {
            importer_.putOnCard(source);
        } else {
            importer_.add(source);
        }
    });
    new QShortcut(QKeySequence::Paste, this, this, [this] {
        if (const auto source = clipboardSource()) {
            importer_.add(*source);
        }
    });
}

void EditorDialog::showDraft() {
    status_->setText(body_->isHidden() ? QString() : toQt(DraftWords::summary(model_.draft())));
    endProgress();
}

// What an import brings may take the place of the rows, and has a folder of its own until then.
void EditorDialog::showProgress(const QString& text, int done, int total) {
    if (body_->isEnabled()) {
        table_->finishTyping();
        focusBeforeProgress_ = focusWidget();
        setAllEnabled(idleOnly_, false);
    }
    progress_->setRange(0, total);
    progress_->setValue(done);
    progress_->show();
    (body_->isHidden() ? waiting_ : status_)->setText(text);
}

void EditorDialog::endProgress() {
    if (!importer_.isRunning() && !keeper_.isStoring()) {
        progress_->hide();
        setAllEnabled(idleOnly_, true);
        if (QWidget* focused = std::exchange(focusBeforeProgress_, nullptr)) {
            focused->setFocus();
        }
    }
}

void EditorDialog::tell(const QString& sentence) {
    endProgress();
    (body_->isHidden() ? waiting_ : status_)->setText(sentence);
    messenger_.say(sentence);
}

} // namespace cardmatch
