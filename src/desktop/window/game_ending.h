#pragma once

#include "game_clock.h"
#include "game_result.h"

#include <QObject>

class QAction;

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

private:
    void celebrate(const Events& events);
    void follow();
    void createPanel();
    void openPanel();

    GameDriver& driver_;
    BoardView& board_;
    GameResult result_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Messenger& messenger_;
    Clock clock_;
    ResultPanel* panel_ = nullptr; ///< Made when the first game ends.
    Confetti* confetti_ = nullptr;
    bool wasSimple_ = false;
};

} // namespace cardmatch
