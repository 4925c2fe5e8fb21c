#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command solveCommand();

} // namespace cardmatch
