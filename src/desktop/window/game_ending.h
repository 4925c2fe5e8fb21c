#pragma once

#include "game_clock.h"

namespace cardmatch {

class BoardView;
class GameDriver;
class LivePreferences;
class Messenger;
class Storage;
class ThemeSwitcher;

/// Celebrates each finished game, and tells its result in a message that goes into the layout of
/// the board's parent. Par, the standing and the streak are added once they have been found.
void celebrateWins(GameDriver& driver, Storage& storage, BoardView& board,
                   const ThemeSwitcher& themes, const LivePreferences& preferences,
                   Messenger& messenger, Clock clock);

} // namespace cardmatch
