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

class ColumnJoiner {
public:
    ColumnJoiner(const Sheet& sheet, SheetRows body, const Texts& names, ListColumns sides)
        : sheet_(sheet), body_(body), names_(names), first_(sides.first - 1),
          second_(sides.second - 1) {
        for (int index = 0; index < std::ssize(names); ++index) {
            contents_.push_back(contentOfColumn(body, index));
        }
    }

    std::array<SideColumns, 2> join(ReadingNotes& notes) {
        if (const std::vector<int> pictures = joinOwned(ColumnContent::Pictures);
            pictures.size() == 1) {
            const bool isOnBack = holds(sheet_.answerColumns, pictures[0]);
            if (isOnBack || sheet_.answerColumns.empty() || isOnFront(pictures[0])) {
                joinTo(isOnBack ? second_ : first_, pictures[0]);
            }
        }
        const std::vector<int> sounds = joinOwned(ColumnContent::Sounds);
        // Anki's backs play the word of the front as often as their own.
        if (!sounds.empty() && joinTo(first_, sounds[0]) && !isOnFront(sounds[0]) &&
            (sounds.size() > 1 || !sheet_.answerColumns.empty())) {
            notes.doubt(Doubt::soundsSide, {std::to_string(sounds[0] + 1)});
        }
        return sides_;
    }

private:
    [[nodiscard]] bool isOnFront(int index) const {
        return holds(sheet_.questionColumns, index) && holds(sheet_.questionColumns, first_);
    }

    /// Joins the spare columns that tell whose they are, and returns those that do not tell.
    std::vector<int> joinOwned(ColumnContent content) {
        std::vector<int> unowned;
        for (int index = 0; index < std::ssize(contents_); ++index) {
            if (contents_[index] != content || index == first_ || index == second_ ||
                sheet_.bookkeeping.contains(index)) {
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
        for (int index = 0; index < std::ssize(names_); ++index) {
            const std::string name = listHost().plain(names_[index]);
            if (contents_[index] == ColumnContent::Text && lengthOf(name) > longestName &&
                contains(listHost().plain(names_[files]), name)) {
                owner = index;
                longestName = lengthOf(name);
            }
        }
        for (const int side : {first_, second_}) {
            const auto isNamedAfter = [&](const SheetRow& row) {
                return stemOfCell(row.cell(files)) == stemOfCell(row.cell(side));
            };
            if (!owner && contents_[files] == ColumnContent::Sounds &&
                holdsForMost(body_, files, isNamedAfter)) {
                owner = side;
            }
        }
        return owner;
    }

    /// False if `owner` is no side, or has such files already.
    bool joinTo(int owner, int files) {
        SideColumns& side = sides_.at(owner == first_ ? 0 : 1);
        std::optional<int>& column =
            contents_[files] == ColumnContent::Sounds ? side.sounds : side.pictures;
        if (side.own != owner || column || valueAt(contents_, owner) == contents_[files]) {
            return false;
        }
        column = files;
        return true;
    }

    const Sheet& sheet_;
    SheetRows body_;
    const Texts& names_;
    int first_;
    int second_;
    std::vector<ColumnContent> contents_;
    std::array<SideColumns, 2> sides_{{{first_}, {second_}}};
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
    return ColumnJoiner(sheet, body, notes.columnNames, sides).join(notes);
}

} // namespace cardmatch
