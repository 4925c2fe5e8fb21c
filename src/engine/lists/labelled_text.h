#pragma once

#include "table_text.h"

namespace cardmatch {

/// Whether lines take turns to start with two labels, such as "Q:" and "A:".
[[nodiscard]] bool hasLabelledSides(const Texts& rows);

/// Pairs each line that has the first label with the next that has the second. A side may run on
/// over further lines.
void readLabelledText(RowCursor cursor, Sheet& sheet);

} // namespace cardmatch
