#pragma once

#include "game_clock.h"

class QMainWindow;

namespace cardmatch {

class BoardView;
class GameDriver;

/// Reports a window's presses, moves, lifts and keys to the engine before any widget or shortcut
/// gets them, and shows the focus, the switch's light and the resting pointer.
void reportInput(QMainWindow& window, GameDriver& driver, BoardView& board, Clock clock);

} // namespace cardmatch
