#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command printCommand();

} // namespace cardmatch
