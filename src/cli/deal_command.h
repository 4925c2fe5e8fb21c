#pragma once

#include "command.h"

namespace cardmatch {

[[nodiscard]] Command dealCommand();

} // namespace cardmatch
