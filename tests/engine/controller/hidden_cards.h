#pragma once

#include "game_controller.h"

namespace cardmatch {

/// The way to the deal that only tests have.
struct HiddenCards {
    [[nodiscard]] static const Play& of(const GameController& game) { return game.play_; }
};

} // namespace cardmatch
