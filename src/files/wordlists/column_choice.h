#pragma once

#include "sheet.h"

#include <span>

namespace cardmatch {

struct ColumnChoice {
    ListColumns columns;
    bool clear = true; ///< False if another column would serve as well.
};

/// The two columns that most likely hold the sides. `body` is the sheet's rows below its heading,
/// and there is a name, perhaps empty, for each column.
[[nodiscard]] ColumnChoice chooseColumns(const Sheet& sheet, std::span<const SheetRow> body,
                                         const QStringList& names);

} // namespace cardmatch
