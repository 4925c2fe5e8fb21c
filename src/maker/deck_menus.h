#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace cardmatch {

class DeckShelf;
class GameDriver;

/// The menus that offer decks. They read the library each time that they open, and not before.
class DeckMenus final : public QObject {
    Q_OBJECT

public:
    using PathsChosen = std::function<void(const QStringList&)>;

    DeckMenus(QWidget& window, DeckShelf& shelf, const GameDriver& driver);

    /// A menu of the window that has these actions, and under them every deck.
    [[nodiscard]] QMenu* create(const QString& title, const QList<QAction*>& actions = {});

    /// These open a file dialog, and return at once.
    static void chooseFiles(QWidget* parent, const PathsChosen& chosen);
    static void chooseFolder(QWidget* parent, const PathsChosen& chosen);

signals:
    void chosen(const std::string& id);

private:
    void listDecks(QMenu& menu, qsizetype fixedActions);

    QWidget& window_;
    DeckShelf& shelf_;
    const GameDriver& driver_;
};

} // namespace cardmatch
