#pragma once

#include "sheet.h"

namespace cardmatch {

// How the rows and columns of a sheet are understood. Each step has its own source file.

/// What a cell says about its column, if it is a header.
struct ColumnName {
    enum class Kind {
        Language, ///< "Spanish", "Deutsch"
        Side,     ///< "Word", "Answer"
        Spare,    ///< "Notes", "No."
    };

    Kind kind = Kind::Side;
    std::string meaning;  ///< The same for a name and its translations.
    std::string language; ///< Its code, if it names exactly one, as "Word in Spanish" does too.
};

[[nodiscard]] std::optional<ColumnName> recognizeColumnName(const std::string& cell);

/// The rows above a list's pairs.
struct Heading {
    std::size_t size = 0;   ///< How many rows it takes up.
    bool hasHeader = false; ///< Whether the last of them names the columns. The rest are titles.
};

/// Whether the cells clearly name columns, whatever stands around them.
[[nodiscard]] bool namesColumns(const Texts& cells);

[[nodiscard]] Heading findHeading(const Sheet& sheet, std::optional<bool> header,
                                  ReadingNotes& notes);

/// The two columns that most likely hold the sides, with a doubt if another would serve as well.
/// `body` is the sheet's rows below its heading, and the notes have a name for each column.
[[nodiscard]] ListColumns chooseColumns(const Sheet& sheet, SheetRows body, ReadingNotes& notes);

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
