#pragma once

#include "deck_shelf.h"

#include <QObject>

#include <string>

class QAction;
class QMenu;

namespace cardmatch {

class Banner;
class DeckShelf;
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

    /// A new deal, with the same players.
    void playKept(const std::string& id);

    /// For a saved game, which holds only the pairs that were dealt. Nothing if the deck is gone.
    [[nodiscard]] std::optional<SharedDeck> wholeDeckOf(const CardSource& source);

    /// The game in play is of this import, which was read from `path`.
    void offerToKeep(const Import& found, const QString& path);
    [[nodiscard]] const std::optional<Unsaved>& unsaved() const { return unsaved_; }

signals:
    /// The player has taken up that offer.
    void reviewWanted();

private:
    void follow(const SharedDeck& deck);

    GameDriver& driver_;
    DeckShelf& shelf_;
    Banner& banner_;
    std::optional<Unsaved> unsaved_;
    QString offer_;
};

/// The menus that offer decks. They read the library each time that they open, and not before.
class DeckMenus final : public QObject {
    Q_OBJECT

public:
    DeckMenus(QWidget& window, DeckShelf& shelf, const GameDriver& driver);

    /// A menu of the window that has these actions, and under them every deck.
    [[nodiscard]] QMenu* create(const QString& title, const QList<QAction*>& actions);

signals:
    void chosen(const std::string& id);

private:
    void listDecks(QMenu& menu, qsizetype fixedActions);

    QWidget& window_;
    DeckShelf& shelf_;
    const GameDriver& driver_;
};

} // namespace cardmatch
