#include "library_dialog.h"

#include "deck_archive.h"
#include "dialog_parts.h"
#include "pair_grid.h"

#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace cardmatch {

LibraryDialog::LibraryDialog(DeckShelf& shelf, Messenger& messenger, const std::string& current,
                             QWidget* parent)
    : QDialog(parent), shelf_(shelf), messenger_(messenger), grid_(new PairGrid(this)),
      status_(plainLabel(this)) {
    setWindowTitle(tr("Library"));
    grid_->setAccessibleName(tr("Decks"));
    grid_->setMediaFolders(shelf.folders().mediaFolders());
    grid_->setModel(&model_);

    auto* layout = new QGridLayout(this);
    layout->addWidget(grid_, 0, 0);
    layout->addLayout(createButtons(), 0, 1);
    layout->addWidget(status_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    growOverParent(*this, QSize(56, 32) * fontMetrics().height());

    connect(grid_, &PairGrid::doubleClicked, play_, &QPushButton::click);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LibraryDialog::showChosen);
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
            if (const DeckEntry* entry = chosen()) {
                act(*entry);
            }
        });
    };
    const auto emitting = [this](DeckSignal signal) {
        return std::bind_front(&LibraryDialog::handOver, this, signal);
    };
    play_ = add(tr("&Play"), emitting(&LibraryDialog::playWanted));
    play_->setDefault(true);
    add(tr("Play a P&art…"), emitting(&LibraryDialog::partWanted));
    column->addSpacing(12);
    add(tr("&Edit…"), emitting(&LibraryDialog::editWanted));
    add(tr("D&uplicate"), [this](const DeckEntry& entry) { shelf_.duplicate(entry.id, report()); });
    add(tr("&Rename…"), std::bind_front(&LibraryDialog::askForTitle, this));
    add(tr("Pr&int…"), emitting(&LibraryDialog::printWanted));
    add(tr("Share as &Web Page…"), emitting(&LibraryDialog::shareWanted));
    add(tr("E&xport…"), std::bind_front(&LibraryDialog::askForFile, this))
        ->setToolTip(tr("Save the deck as one file, which opens on another computer"));
    delete_ = add(tr("&Delete…"), std::bind_front(&LibraryDialog::askToDelete, this));
    column->addStretch();
    addButton(column, tr("&New Deck…"), this, [this] { emit newWanted(); });
    addButton(column, tr("Close"), this, [this] { reject(); });
    return column;
}

const DeckEntry* LibraryDialog::chosen() const {
    const QModelIndex index = grid_->currentIndex();
    return index.isValid() ? &entries_.at(index.row()) : nullptr;
}

DeckShelf::Reply LibraryDialog::report() {
    return {this, [this](const DeckShelf::Outcome& outcome) { tell(outcome.message); }};
}

void LibraryDialog::fill(const std::string& current) {
    model_.clear();
    entries_ = shelf_.entries();
    int currentRow = 0;
    for (const DeckEntry& entry : entries_) {
        currentRow = entry.id == current ? model_.rowCount() : currentRow;
        auto* item = new QStandardItem(entry.title); // The model owns it.
        item->setData(QVariant::fromValue(entry.cover), PairGrid::pairRole);
        item->setData(tr("%Ln pair(s).", nullptr, entry.pairs), Qt::AccessibleDescriptionRole);
        model_.appendRow(item);
    }
    grid_->setCurrentIndex(model_.index(currentRow, 0));
}

void LibraryDialog::showChosen() {
    const DeckEntry* entry = chosen();
    if (!entry) {
        return;
    }
    delete_->setEnabled(!entry->shipped);
    const QString size = tr("%Ln pair(s).", nullptr, entry->pairs);
    status_->setText(entry->shipped ? tr("%1 It comes with Card Match. To make your own, drop "
                                         "pictures or a word list here.")
                                          .arg(size)
                                    : size);
}

void LibraryDialog::tell(const QString& sentence) {
    status_->setText(sentence);
    messenger_.say(sentence);
}

void LibraryDialog::handOver(DeckSignal signal, const DeckEntry& entry) {
    shelf_.load(entry.id, {this, [this, signal](const DeckShelf::Outcome& outcome) {
                               if (outcome.failed) {
                                   tell(outcome.message);
                               } else if (isVisible()) { // A double click asks twice.
                                   (this->*signal)(*outcome.deck);
                               }
                           }});
}

void LibraryDialog::askForTitle(const DeckEntry& entry) {
    auto* asker = new QInputDialog(this);
    asker->setAttribute(Qt::WA_DeleteOnClose);
    asker->setWindowTitle(tr("Rename Deck"));
    asker->setLabelText(tr("&Title:"));
    asker->setTextValue(entry.title);
    connect(asker, &QInputDialog::textValueSelected, this, [this, entry](const QString& title) {
        if (title.simplified() != entry.title) {
            shelf_.rename(entry.id, title, report());
        }
    });
    asker->open();
}

void LibraryDialog::askForFile(const DeckEntry& entry) {
    chooseFileToSave(this, tr("Export Deck"), tr("Card Match decks (*%1)").arg(deckFileSuffix),
                     entry.title + deckFileSuffix, [this, entry](const QString& path) {
                         tell(tr("Exporting…"));
                         shelf_.exportTo(entry.id, path, report());
                     });
}

void LibraryDialog::askToDelete(const DeckEntry& entry) {
    askBeforeLoss(this,
                  tr("Delete “%1” from your library? The files that you made it from stay.")
                      .arg(shortLine(entry.title, *this, 60)),
                  tr("&Delete"), [this, entry] { shelf_.remove(entry, report()); });
}

} // namespace cardmatch

#include "moc_library_dialog.cpp"
