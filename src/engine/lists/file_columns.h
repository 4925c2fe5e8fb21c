#pragma once

#include "sheet.h"

namespace cardmatch {

// Columns that name pictures or sounds. One that is no side itself may join a side.

enum class ColumnContent { Text, Pictures, Sounds };

/// What most of the column's first cells hold.
[[nodiscard]] ColumnContent contentOfColumn(SheetRows body, int index);

/// The indexes of the columns that make one side.
struct SideColumns {
    int own = 0;
    std::optional<int> pictures;
    std::optional<int> sounds;

    [[nodiscard]] bool contains(int index) const {
        return own == index || pictures == index || sounds == index;
    }

    /// Its own cell with the files that the format gives that, or else those of the other columns.
    [[nodiscard]] ReadSide sideIn(const SheetRow& row) const;
};

/// `body` is the sheet's rows below its heading, and the notes have a name for each column.
[[nodiscard]] std::array<SideColumns, 2> joinFileColumns(const Sheet& sheet, SheetRows body,
                                                         ListColumns sides, ReadingNotes& notes);

} // namespace cardmatch
