#pragma once

#include "card_thumbnails.h"
#include "deck_shelf.h"
#include "messenger.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace cardmatch {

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
    [[nodiscard]] QLayout* createButtons();
    [[nodiscard]] DeckShelf::Reply report();
    void joinChosen();
    void fill(const std::string& current);
    void showChosen(int row);
    void tell(const QString& sentence);
    void handOver(void (LibraryDialog::*signal)(const SharedDeck&), const DeckEntry& entry);

    DeckShelf& shelf_;
    Messenger& messenger_;
    std::vector<DeckEntry> entries_;
    QListWidget* grid_;
    CardThumbnails thumbnails_;
    QLabel* status_;
    QPushButton* play_ = nullptr;
    QPushButton* delete_ = nullptr;
};

} // namespace cardmatch
