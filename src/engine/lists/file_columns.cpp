#include "columns.h"
#include "list_host.h"

namespace cardmatch {
namespace {

/// Whether a test holds for most of the first rows that have a cell in a column.
bool holdsForMost(SheetRows body, int index, const std::function<bool(const SheetRow&)>& test) {
    constexpr int enoughCells = 100;
    int filled = 0;
    int passed = 0;
    for (auto row = body.begin(); row != body.end() && filled < enoughCells; ++row) {
        filled += row->has(index) ? 1 : 0;
        passed += row->has(index) && test(*row) ? 1 : 0;
    }
    return 2 * passed > filled;
}

/// What is left to compare of a cell: its text, or the name of its file without the suffix.
std::string stemOfCell(const std::string& cell) {
    const bool isFile = SideFiles::namedBy(cell) != SideFiles();
    return listHost().plain(
        replaced(isFile ? fileNameOf(cell.substr(0, cell.rfind('.'))) : cell, "_", " "));
}

struct ColumnJoiner {
    const Sheet& sheet;
    SheetRows body;
    const Texts& names;
    int first;
    int second;
    std::vector<ColumnContent> contents;
    std::array<SideColumns, 2> sides{{{first}, {second}}};

    /// Joins the spare columns that tell whose they are, and returns those that do not tell.
    std::vector<int> joinOwned(ColumnContent content) {
        std::vector<int> unowned;
        for (int index = 0; index < std::ssize(contents); ++index) {
            if (contents[index] != content || index == first || index == second ||
                sheet.bookkeeping.contains(index)) {
                continue;
            }
            if (const std::optional<int> owner = ownerOf(index)) {
                joinTo(*owner, index);
            } else {
                unowned.push_back(index);
            }
        }
        return unowned;
    }

    /// "Sentence audio" belongs to the column "Sentence", and perro.mp3 to the cell "perro".
    [[nodiscard]] std::optional<int> ownerOf(int files) const {
        std::optional<int> owner;
        std::size_t longestName = 1;
        for (int index = 0; index < std::ssize(names); ++index) {
            const std::string name = listHost().plain(names[index]);
            if (contents[index] == ColumnContent::Text && lengthOf(name) > longestName &&
                contains(listHost().plain(names[files]), name)) {
                owner = index;
                longestName = lengthOf(name);
            }
        }
        for (const int side : {first, second}) {
            const auto isNamedAfter = [&](const SheetRow& row) {
                return stemOfCell(row.cell(files)) == stemOfCell(row.cell(side));
            };
            if (!owner && contents[files] == ColumnContent::Sounds &&
                holdsForMost(body, files, isNamedAfter)) {
                owner = side;
            }
        }
        return owner;
    }

    /// False if `owner` is no side, or has such files already.
    bool joinTo(int owner, int files) {
        SideColumns& side = sides.at(owner == first ? 0 : 1);
        std::optional<int>& column =
            contents[files] == ColumnContent::Sounds ? side.sounds : side.pictures;
        if (side.own != owner || column || valueAt(contents, owner) == contents[files]) {
            return false;
        }
        column = files;
        return true;
    }
};

} // namespace

ColumnContent contentOfColumn(SheetRows body, int index) {
    const auto mostlyNames = [&](std::string SideFiles::*file) {
        return holdsForMost(body, index, [&](const SheetRow& row) {
            return row.filesOf(index).*file == row.cell(index);
        });
    };
    if (mostlyNames(&SideFiles::picture)) {
        return ColumnContent::Pictures;
    }
    return mostlyNames(&SideFiles::sound) ? ColumnContent::Sounds : ColumnContent::Text;
}

ReadSide SideColumns::sideIn(const SheetRow& row) const {
    SideFiles files = valueAt(row.files, own);
    if (pictures && row.filesOf(own).picture.empty()) {
        files.picture = row.filesOf(*pictures).picture;
    }
    if (sounds && row.filesOf(own).sound.empty()) {
        files.sound = row.filesOf(*sounds).sound;
    }
    return {row.cell(own), files};
}

std::array<SideColumns, 2> joinFileColumns(const Sheet& sheet, SheetRows body, ListColumns sides,
                                           ReadingNotes& notes) {
    const int first = sides.first - 1;
    ColumnJoiner joiner{sheet, body, notes.columnNames, first, sides.second - 1};
    for (int index = 0; index < std::ssize(notes.columnNames); ++index) {
        joiner.contents.push_back(contentOfColumn(body, index));
    }
    const auto isOnFront = [&](int index) {
        return holds(sheet.questionColumns, index) && holds(sheet.questionColumns, first);
    };
    if (const auto pictures = joiner.joinOwned(ColumnContent::Pictures); pictures.size() == 1) {
        const bool isOnBack = holds(sheet.answerColumns, pictures[0]);
        if (isOnBack || sheet.answerColumns.empty() || isOnFront(pictures[0])) {
            joiner.joinTo(isOnBack ? joiner.second : first, pictures[0]);
        }
    }
    const std::vector<int> sounds = joiner.joinOwned(ColumnContent::Sounds);
    // Anki's backs play the word of the front as often as their own.
    if (!sounds.empty() && joiner.joinTo(first, sounds[0]) && !isOnFront(sounds[0]) &&
        (sounds.size() > 1 || !sheet.answerColumns.empty())) {
        notes.doubt(Doubt::soundsSide, {std::to_string(sounds[0] + 1)});
    }
    return joiner.sides;
}

} // namespace cardmatch
