#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command checkCommand();

} // namespace cardmatch
