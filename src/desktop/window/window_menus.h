#pragma once

#include "game_driver.h"
#include "live_preferences.h"

#include <QMap>
#include <QObject>

class QAction;
class QActionGroup;
class QMainWindow;
class QMenu;

namespace cardmatch {

class DeckMaker;
class Messenger;

/// The menu bar. Other parts of the window add their own actions.
class WindowMenus final : public QObject {
    Q_OBJECT

public:
    /// Where an action goes: each group is followed by a separator.
    enum class Group { Games, History, Output, Learning, Homework, Board, Help };

    WindowMenus(QMainWindow& window, GameDriver& driver, LivePreferences& preferences,
                DeckMaker& decks, Messenger& messenger);

    void add(Group group, const QList<QAction*>& actions);

    /// For the seats in New Game.
    void takeNamesFrom(std::function<QStringList()> names) { names_ = std::move(names); }

    [[nodiscard]] QAction* resetAction() const { return reset_; }
    [[nodiscard]] QAction* quitAction() const { return quit_; }

private:
    void createGameMenu(DeckMaker& decks);
    void createViewMenu();
    void createHelpMenu();
    void addGames(QMenu* menu);
    void endGroup(Group group, QMenu* menu);
    void showSetup();

    QMainWindow& window_;
    GameDriver& driver_;
    LivePreferences& preferences_;
    Messenger& messenger_;
    QActionGroup* games_;
    QAction* reset_ = nullptr;
    QAction* quit_ = nullptr;
    QMap<Group, QAction*> groupEnds_;
    std::function<QStringList()> names_ = [] { return QStringList(); };
};

} // namespace cardmatch
