#pragma once

#include "sheet.h"

namespace cardmatch {

/// The rows above a list's pairs.
struct Heading {
    std::size_t size = 0;   ///< How many rows it takes up.
    bool hasHeader = false; ///< Whether the last of them names the columns. The rest are titles.
};

/// Whether the cells clearly name columns, whatever stands around them.
[[nodiscard]] bool namesColumns(const Texts& cells);

[[nodiscard]] Heading findHeading(const Sheet& sheet, std::optional<bool> header,
                                  ReadingNotes& notes);

} // namespace cardmatch
