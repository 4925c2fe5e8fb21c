#pragma once

#include "event.h"
#include "game_clock.h"
#include "game_result.h"

#include <QObject>

class QAction;

namespace cardmatch {

class BoardView;
class LivePreferences;
class ThemeSwitcher;

/// Celebrates a finished game, tells its result, and offers the next one.
class GameEnding final : public QObject {
    Q_OBJECT

public:
    GameEnding(GameDriver& driver, BoardView& board, QAction* review, const ThemeSwitcher& themes,
               const LivePreferences& preferences, Messenger& messenger, Clock clock);

    /// The storage must outlive it.
    void readFrom(Storage& storage) { result_.readFrom(storage); }

    /// The board must already show the finished table.
    void show(Guess lastPair);
    void hide();

    /// Whether a click or key now would be the second half of the one that began this game.
    [[nodiscard]] bool wasJustDismissed() const;

private:
    void createPanel();

    GameDriver& driver_;
    BoardView& board_;
    GameResult result_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Messenger& messenger_;
    Clock clock_;
    ResultPanel* panel_ = nullptr; ///< Made when the first game ends.
    QAction* practice_ = nullptr;
};

} // namespace cardmatch
