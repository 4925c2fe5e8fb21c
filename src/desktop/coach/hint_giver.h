#pragma once

class QAction;

namespace cardmatch {

class BoardView;
class GameDriver;
class Messenger;

/// Returns the Hint action. A bubble on the board gives the reason for a hint or for its refusal.
[[nodiscard]] QAction* giveHints(GameDriver& driver, BoardView& board, Messenger& messenger);

} // namespace cardmatch
