#pragma once

#include "sheet.h"

#include <span>

namespace cardmatch {

struct ColumnChoice {
    ListColumns columns;
    bool clear = true; ///< False if another column would serve as well.
};

/// The two columns that most likely hold the sides. There is a name, perhaps empty, for each.
[[nodiscard]] ColumnChoice chooseColumns(std::span<const SheetRow> body, const QStringList& names,
                                         const std::set<int>& bookkeeping);

} // namespace cardmatch
