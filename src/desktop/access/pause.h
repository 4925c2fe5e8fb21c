#pragma once

class QAction;
class QWidget;

namespace cardmatch {

class BoardView;
class GameDriver;

/// Returns the Pause action. The game is held while the player asks for it, with the cards covered,
/// and while its window cannot be seen.
[[nodiscard]] QAction* offerPause(QWidget& window, GameDriver& driver, BoardView& board);

} // namespace cardmatch
