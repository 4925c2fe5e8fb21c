#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command reviewCommand();

} // namespace cardmatch
