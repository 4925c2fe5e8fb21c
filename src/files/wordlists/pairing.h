#pragma once

#include "sheet.h"

namespace cardmatch {

/// Makes a pair of each row, or says why not.
[[nodiscard]] WordList pairUp(const Sheet& sheet, const ListOptions& options);

} // namespace cardmatch
