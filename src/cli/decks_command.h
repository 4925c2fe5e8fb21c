#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command decksCommand();

} // namespace cardmatch
