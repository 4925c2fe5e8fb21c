#pragma once

#include "game_clock.h"
#include "game_result.h"

#include <QObject>

class QAbstractButton;
class QAction;
class QShortcut;

namespace cardmatch {

class BoardView;
class Confetti;
class LivePreferences;
class ThemeSwitcher;

/// Celebrates a finished game, tells its result, and offers the next one. The message goes into the
/// layout of the board's parent.
class GameEnding final : public QObject {
    Q_OBJECT

public:
    GameEnding(GameDriver& driver, BoardView& board, QAction* review, const ThemeSwitcher& themes,
               const LivePreferences& preferences, Messenger& messenger, Clock clock);

    /// The storage must outlive it.
    void readFrom(Storage& storage) { result_.readFrom(storage); }

    /// The buttons that the message of a round has, beside that for the next one.
    void setRoundActions(const QList<QAction*>& actions) { roundActions_ = actions; }

    /// The board must already show the finished table.
    void show();
    void hide();

    /// Whether the message has been put away, which leaves the finished board to look at.
    [[nodiscard]] bool isPutAway() const;
    void dealAgain();

    /// Whether it is one of the message's buttons that start a game.
    [[nodiscard]] bool isChoice(QAbstractButton* button) const;

private:
    void createPanel();
    void openPanel();
    void putAway();
    void followPreferences(const Preferences& now, const Preferences& before);

    GameDriver& driver_;
    BoardView& board_;
    GameResult result_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Messenger& messenger_;
    Clock clock_;
    ResultPanel* panel_ = nullptr; ///< Made when the first game ends.
    Confetti* confetti_ = nullptr;
    QAction* practice_ = nullptr;
    QList<QAction*> roundActions_;
    QShortcut* enter_ = nullptr;
};

} // namespace cardmatch
