#pragma once

#include "sheet.h"

namespace cardmatch {

/// The two columns that most likely hold the sides, with a doubt if another would serve as well.
/// `body` is the sheet's rows below its heading, and the notes have a name for each column.
[[nodiscard]] ListColumns chooseColumns(const Sheet& sheet, SheetRows body, ReadingNotes& notes);

} // namespace cardmatch
