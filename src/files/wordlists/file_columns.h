#pragma once

#include "sheet.h"

#include <span>

// Columns that name pictures or sounds. One that is no side itself may join a side.

namespace cardmatch {

enum class ColumnContent { Text, Pictures, Sounds };

/// What most of the column's first cells hold.
[[nodiscard]] ColumnContent contentOfColumn(std::span<const SheetRow> body, int index);

/// The indexes of the columns that add to one side.
struct JoinedColumns {
    std::optional<int> pictures;
    std::optional<int> sounds;

    [[nodiscard]] bool contains(int index) const { return pictures == index || sounds == index; }

    /// The files that the format gives a cell, and where it has none, those of these columns.
    [[nodiscard]] SideFiles filesBeside(const SheetRow& row, int index) const;
};

struct ColumnJoins {
    JoinedColumns first;
    JoinedColumns second;
    QString doubt;
};

/// `body` is the sheet's rows below its heading, and there is a name, perhaps empty, for each
/// column.
[[nodiscard]] ColumnJoins joinFileColumns(const Sheet& sheet, std::span<const SheetRow> body,
                                          const QStringList& names, ListColumns sides);

} // namespace cardmatch
