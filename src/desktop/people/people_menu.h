#pragma once

#include "storage.h"

class QAction;
class QActionGroup;
class QDialog;
class QMainWindow;
class QMenu;

namespace cardmatch {

class GameDriver;
class Messenger;
class PeopleBar;

/// Adds, chooses, renames and removes people. While there is only the first, all that shows of it
/// is one entry in a menu.
class PeopleMenu final : public QObject {
    Q_OBJECT

public:
    PeopleMenu(QMainWindow& window, GameDriver& driver, Storage& storage, Messenger& messenger);

    /// One of them is visible at a time.
    [[nodiscard]] QList<QAction*> actions() const;

    /// Those who have a name, starting with whoever plays.
    [[nodiscard]] std::vector<Player> players() const;

signals:
    /// The storage is now someone else's, and the game on the table is not theirs.
    void handedOver(bool isNewPerson);

private:
    void listPeople();
    [[nodiscard]] QAction* createChoice(const Person& person);
    [[nodiscard]] QDialog* createAddDialog();
    [[nodiscard]] QDialog* createChangeDialog();
    void choose(const Person& person, bool isNew = false);
    void askToRemove();

    QMainWindow& window_;
    GameDriver& driver_;
    Storage& storage_;
    Messenger& messenger_;
    QAction* add_;
    QAction* addFirst_;
    QMenu* menu_;
    QActionGroup* choices_;
    QAction* afterChoices_;
    QAction* remove_;
    PeopleBar* bar_ = nullptr; ///< Made when there is someone to choose.
};

} // namespace cardmatch
