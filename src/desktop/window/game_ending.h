#pragma once

#include "event.h"
#include "game_clock.h"

#include <QObject>

class QAction;

namespace cardmatch {

class BoardView;
class GameDriver;
class LivePreferences;
class ResultPanel;
class SoloResult;
class ThemeSwitcher;

/// Celebrates a finished game, tells its result, and offers the next one.
class GameEnding final : public QObject {
    Q_OBJECT

public:
    GameEnding(GameDriver& driver, BoardView& board, SoloResult& solo, const ThemeSwitcher& themes,
               const LivePreferences& preferences, Clock clock);

    /// The board must already show the finished table.
    void show(Guess lastPair);
    void hide();

    /// Whether a click or key now would be the second half of the one that began this game.
    [[nodiscard]] bool wasJustDismissed() const;

signals:
    void said(const QString& text);

private:
    void createPanel();

    GameDriver& driver_;
    BoardView& board_;
    SoloResult& solo_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Clock clock_;
    ResultPanel* panel_ = nullptr; ///< Made when the first game ends.
    QAction* practice_ = nullptr;
};

} // namespace cardmatch
