#include "library_dialog.h"

#include "deck_archive.h"
#include "dialog_parts.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace cardmatch {

LibraryDialog::LibraryDialog(DeckShelf& shelf, Messenger& messenger, const std::string& current,
                             QWidget* parent)
    : QDialog(parent), shelf_(shelf), messenger_(messenger), grid_(new QListWidget(this)),
      thumbnails_(*grid_->viewport()), status_(plainLabel(this)) {
    setWindowTitle(tr("Library"));
    grid_->setAccessibleName(tr("Decks"));
    const int line = fontMetrics().height();
    grid_->setViewMode(QListView::IconMode);
    grid_->setSelectionMode(QListView::ExtendedSelection);
    grid_->setMovement(QListView::Static);
    grid_->setResizeMode(QListView::Adjust);
    grid_->setIconSize(QSize(8, 4) * line);
    grid_->setGridSize(QSize(9, 6) * line);
    grid_->setTextElideMode(Qt::ElideMiddle);
    thumbnails_.setMediaFolders(shelf.folders().mediaFolders());

    auto* layout = new QGridLayout(this);
    layout->addWidget(grid_, 0, 0);
    layout->addLayout(createButtons(), 0, 1);
    layout->addWidget(status_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    growOverParent(*this, QSize(58, 32) * line);

    connect(grid_, &QListWidget::doubleClicked, play_, &QPushButton::click);
    connect(grid_, &QListWidget::currentRowChanged, this, &LibraryDialog::showChosen);
    new QShortcut(QKeySequence::Delete, this, delete_, &QPushButton::click);
    connect(&shelf, &DeckShelf::stored, this, [this](const SharedDeck& deck) { fill(deck.id()); });
    connect(&shelf, &DeckShelf::removed, this, [this] { fill({}); });
    connect(this, &LibraryDialog::playWanted, this, &QDialog::accept);
    fill(current);
    grid_->setFocus();
}

QLayout* LibraryDialog::createButtons() {
    auto* column = new QVBoxLayout;
    const auto add = [this, column](const QString& text, const auto& act) {
        return addButton(column, text, this, [this, act] {
            if (grid_->currentRow() >= 0) {
                act(entries_.at(grid_->currentRow()));
            }
        });
    };
    const auto emitting = [this](auto signal) {
        return std::bind_front(&LibraryDialog::handOver, this, signal);
    };
    play_ = add(tr("&Play"), emitting(&LibraryDialog::playWanted));
    play_->setDefault(true);
    add(tr("Play a P&art…"), emitting(&LibraryDialog::partWanted));
    column->addSpacing(12);
    add(tr("&Edit…"), emitting(&LibraryDialog::editWanted));
    add(tr("D&uplicate"), [this](const DeckEntry& entry) { shelf_.duplicate(entry.id, report()); });
    add(tr("&Join"), [this](const DeckEntry&) { joinChosen(); });
    add(tr("Pr&int…"), emitting(&LibraryDialog::printWanted));
    add(tr("Share as &Web Page…"), emitting(&LibraryDialog::shareWanted));
    add(tr("E&xport…"), [this](const DeckEntry& entry) {
        chooseFileToSave(this, tr("Export Deck"), tr("Card Match decks (*%1)").arg(deckFileSuffix),
                         entry.title + deckFileSuffix, [this, entry](const QString& path) {
                             tell(tr("Exporting…"));
                             shelf_.exportTo(entry.id, path, report());
                         });
    })->setToolTip(tr("Save the deck as one file, which opens on another computer"));
    delete_ = add(tr("&Delete…"), [this](const DeckEntry& entry) {
        askBeforeLoss(this,
                      tr("Delete “%1” from your library? The files that you made it from stay.")
                          .arg(shortLine(entry.title, *this, 60)),
                      tr("&Delete"), [this, entry] { shelf_.remove(entry, report()); });
    });
    column->addStretch();
    addButton(column, tr("&New Deck…"), this, [this] { emit newWanted(); });
    addButton(column, tr("Close"), this, [this] { reject(); });
    return column;
}

void LibraryDialog::joinChosen() {
    std::vector<Deck> decks;
    for (const QListWidgetItem* item : grid_->selectedItems()) {
        decks.push_back(shelf_.find(entries_.at(grid_->row(item)).id).value_or(Deck()));
    }
    if (decks.size() < 2) {
        tell(tr("To join decks into a new one, hold Ctrl and choose each of them first."));
    } else {
        shelf_.keep(revisionOf(decks), {}, std::nullopt, report());
    }
}

DeckShelf::Reply LibraryDialog::report() {
    return {this, [this](const DeckShelf::Outcome& outcome) { tell(outcome.message); }};
}

void LibraryDialog::fill(const std::string& current) {
    grid_->clear();
    entries_ = shelf_.entries();
    for (const DeckEntry& entry : entries_) {
        auto* item = new QListWidgetItem(thumbnails_.icon({entry.cover.first, entry.cover.second}),
                                         entry.title.simplified(), grid_);
        item->setData(Qt::AccessibleDescriptionRole, tr("%Ln pair(s).", nullptr, entry.pairs));
        item->setSizeHint(grid_->gridSize().shrunkBy({2, 2, 2, 2}));
        if (entry.id == current || grid_->count() == 1) {
            grid_->setCurrentItem(item);
        }
    }
}

void LibraryDialog::showChosen(int row) {
    if (row < 0) {
        return;
    }
    const DeckEntry& entry = entries_.at(row);
    delete_->setEnabled(!entry.shipped);
    const QString size = tr("%Ln pair(s).", nullptr, entry.pairs);
    status_->setText(entry.shipped ? tr("%1 It comes with Card Match. To make your own, drop "
                                        "pictures or a word list here.")
                                         .arg(size)
                                   : size);
}

void LibraryDialog::tell(const QString& sentence) {
    status_->setText(sentence);
    messenger_.say(sentence);
}

void LibraryDialog::handOver(void (LibraryDialog::*signal)(const SharedDeck&),
                             const DeckEntry& entry) {
    shelf_.load(entry.id, {this, [this, signal](const DeckShelf::Outcome& outcome) {
                               if (outcome.failed) {
                                   tell(outcome.message);
                               } else if (isVisible()) { // A double click asks twice.
                                   (this->*signal)(*outcome.deck);
                               }
                           }});
}

} // namespace cardmatch
