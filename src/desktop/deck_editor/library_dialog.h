#pragma once

#include "deck_shelf.h"
#include "messenger.h"

#include <QDialog>
#include <QStandardItemModel>

class QLabel;
class QPushButton;

namespace cardmatch {

class PairGrid;

/// The user's decks and the shipped ones, and all that can be done with one.
class LibraryDialog final : public QDialog {
    Q_OBJECT

public:
    /// It starts on the deck with the id `current`, if there is one.
    LibraryDialog(DeckShelf& shelf, Messenger& messenger, const std::string& current,
                  QWidget* parent);

signals:
    void playWanted(const cardmatch::SharedDeck& deck);
    void partWanted(const cardmatch::SharedDeck& deck);
    void newWanted();
    void editWanted(const cardmatch::SharedDeck& deck);
    void printWanted(const cardmatch::SharedDeck& deck);
    void shareWanted(const cardmatch::SharedDeck& deck);

private:
    using DeckSignal = void (LibraryDialog::*)(const SharedDeck&);

    [[nodiscard]] QLayout* createButtons();
    [[nodiscard]] const DeckEntry* chosen() const;
    [[nodiscard]] DeckShelf::Reply report();
    void fill(const std::string& current);
    void showChosen();
    void tell(const QString& sentence);
    void handOver(DeckSignal signal, const DeckEntry& entry);
    void askForTitle(const DeckEntry& entry);
    void askForFile(const DeckEntry& entry);
    void askToDelete(const DeckEntry& entry);

    DeckShelf& shelf_;
    Messenger& messenger_;
    std::vector<DeckEntry> entries_;
    QStandardItemModel model_;
    PairGrid* grid_;
    QLabel* status_;
    QPushButton* play_ = nullptr;
    QPushButton* delete_ = nullptr;
};

} // namespace cardmatch
