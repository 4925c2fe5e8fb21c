#pragma once

#include <QAction>

namespace cardmatch {

class BoardView;
class GameDriver;
class Messenger;

/// Tells a screen reader what happens in the game, by the board's names for its faces, and what the
/// messenger says. Returns the actions that say the current row, the score and the last guess.
[[nodiscard]] QList<QAction*> narrate(const GameDriver& driver, const BoardView& board,
                                      Messenger& messenger, QWidget* window);

} // namespace cardmatch
