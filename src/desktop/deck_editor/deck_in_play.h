#pragma once

#include "deck_shelf.h"

class QMenu;

namespace cardmatch {

class Banner;
class GameDriver;

/// Starts games with decks, and keeps the one in play in step with the library.
class DeckInPlay final : public QObject {
    Q_OBJECT

public:
    /// What the command line opened, for as long as the library lacks it.
    struct Unsaved {
        Import found;
        QString path;
        SharedDeck deck;
    };

    DeckInPlay(GameDriver& driver, DeckShelf& shelf, Banner& banner);

    /// Ends a menu with every deck. It reads the library each time that it opens, and not before.
    void offerDecksIn(QMenu* menu);

    /// For a saved game, which holds only the pairs that were dealt. Nothing if the deck is gone.
    [[nodiscard]] std::optional<SharedDeck> wholeDeckOf(const CardSource& source);

    /// The game in play is of this import, which was read from `path`.
    void offerToKeep(const Import& found, const QString& path);
    [[nodiscard]] const std::optional<Unsaved>& unsaved() const { return unsaved_; }

signals:
    /// The player has taken up that offer.
    void reviewWanted();

private:
    void listDecks(QMenu& menu);
    void playKept(const std::string& id);
    void follow(const SharedDeck& deck);

    GameDriver& driver_;
    DeckShelf& shelf_;
    Banner& banner_;
    std::optional<Unsaved> unsaved_;
    QString offer_;
};

} // namespace cardmatch
