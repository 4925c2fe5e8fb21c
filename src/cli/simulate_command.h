#pragma once

#include "command.h"
#include "game_clock.h"

namespace cardmatch {

/// The clock decides only when progress is shown.
[[nodiscard]] Command simulateCommand(Clock clock = steadyTime);

} // namespace cardmatch
