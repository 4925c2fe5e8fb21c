#pragma once

#include <QObject>

#include <string>

class QAction;
class QMenu;

namespace cardmatch {

class DeckShelf;
class GameDriver;

/// The menus that offer decks. They read the library each time that they open, and not before.
class DeckMenus final : public QObject {
    Q_OBJECT

public:
    DeckMenus(QWidget& window, DeckShelf& shelf, const GameDriver& driver);

    /// A menu of the window that has these actions, and under them every deck.
    [[nodiscard]] QMenu* create(const QString& title, const QList<QAction*>& actions = {});

signals:
    void chosen(const std::string& id);

private:
    void listDecks(QMenu& menu, qsizetype fixedActions);

    QWidget& window_;
    DeckShelf& shelf_;
    const GameDriver& driver_;
};

} // namespace cardmatch
