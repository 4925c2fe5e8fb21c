#include "file_columns.h"

#include <QFileInfo>

#include <algorithm>

namespace cardmatch {
namespace {

/// Whether a test holds for most of the first rows that have a cell in a column.
template <typename Test>
bool holdsForMost(std::span<const SheetRow> body, int index, Test test) {
    constexpr int enoughCells = 100;
    int filled = 0;
    int passed = 0;
    for (auto row = body.begin(); row != body.end() && filled < enoughCells; ++row) {
        if (row->problem.isEmpty() && !row->cell(index).isEmpty()) {
            ++filled;
            passed += test(*row) ? 1 : 0;
        }
    }
    return 2 * passed > filled;
}

/// What is left to compare of a cell: its text, or the name of its file without the suffix.
QString stemOfCell(const QString& cell) {
    const bool isFile = fileNamedBy(cell) != SideFiles();
    const QString stem = isFile ? QFileInfo(cell).completeBaseName() : cell;
    return stem.toCaseFolded().replace(u'_', u' ');
}

class ColumnJoiner {
public:
    ColumnJoiner(const Sheet& sheet, std::span<const SheetRow> body, const QStringList& names,
                 ListColumns sides)
        : sheet_(sheet), body_(body), names_(names), first_(sides.first - 1),
          second_(sides.second - 1) {
        for (int index = 0; index < names.size(); ++index) {
            contents_.append(contentOfColumn(body, index));
        }
    }

    ColumnJoins join() {
        const QList<int> pictures = joinOwned(ColumnContent::Pictures);
        if (pictures.size() == 1) {
            const bool isOnBack = sheet_.answerColumns.contains(pictures[0]);
            if (isOnBack || sheet_.answerColumns.isEmpty() || isOnFront(pictures[0])) {
                joinTo(isOnBack ? second_ : first_, pictures[0]);
            }
        }
        const QList<int> sounds = joinOwned(ColumnContent::Sounds);
        // Anki's backs play the word of the front as often as their own.
        if (!sounds.isEmpty() && joinTo(first_, sounds[0]) && !isOnFront(sounds[0]) &&
            (sounds.size() > 1 || !sheet_.answerColumns.isEmpty())) {
            joins_.doubt =
                ListMessages::tr("The sounds of column %1 were put on the first side. If "
                                 "they belong to the second, swap the columns "
                                 "(--columns).")
                    .arg(sounds[0] + 1);
        }
        return joins_;
    }

private:
    [[nodiscard]] bool isOnFront(int index) const {
        return sheet_.questionColumns.contains(index) && sheet_.questionColumns.contains(first_);
    }

    /// Joins the spare columns that tell whose they are, and returns those that do not tell.
    QList<int> joinOwned(ColumnContent content) {
        QList<int> unowned;
        for (int index = 0; index < contents_.size(); ++index) {
            if (contents_[index] != content || index == first_ || index == second_ ||
                sheet_.bookkeeping.contains(index)) {
                continue;
            }
            if (const std::optional<int> owner = ownerOf(index)) {
                joinTo(*owner, index);
            } else {
                unowned.append(index);
            }
        }
        return unowned;
    }

    /// "Sentence audio" belongs to the column "Sentence", and perro.mp3 to the cell "perro".
    [[nodiscard]] std::optional<int> ownerOf(int files) const {
        std::optional<int> owner;
        qsizetype longestName = 1;
        for (int index = 0; index < names_.size(); ++index) {
            const QString& name = names_[index];
            if (contents_[index] == ColumnContent::Text && name.size() > longestName &&
                names_[files].contains(name, Qt::CaseInsensitive)) {
                owner = index;
                longestName = name.size();
            }
        }
        if (owner || contents_[files] != ColumnContent::Sounds) {
            return owner;
        }
        for (const int side : {first_, second_}) {
            if (holdsForMost(body_, files, [&](const SheetRow& row) {
                    return stemOfCell(row.cell(files)) == stemOfCell(row.cell(side));
                })) {
                return side;
            }
        }
        return std::nullopt;
    }

    /// False if `owner` is no side, or has such files already.
    bool joinTo(int owner, int files) {
        JoinedColumns& side = owner == first_ ? joins_.first : joins_.second;
        std::optional<int>& joined =
            contents_[files] == ColumnContent::Sounds ? side.sounds : side.pictures;
        if ((owner != first_ && owner != second_) || joined ||
            contents_.value(owner) == contents_[files]) {
            return false;
        }
        joined = files;
        return true;
    }

    const Sheet& sheet_;
    std::span<const SheetRow> body_;
    const QStringList& names_;
    int first_;
    int second_;
    QList<ColumnContent> contents_;
    ColumnJoins joins_;
};

} // namespace

ColumnContent contentOfColumn(std::span<const SheetRow> body, int index) {
    const auto mostlyNames = [&](QString SideFiles::*file) {
        return holdsForMost(body, index, [&](const SheetRow& row) {
            return row.filesOf(index).*file == row.cell(index);
        });
    };
    if (mostlyNames(&SideFiles::picture)) {
        return ColumnContent::Pictures;
    }
    return mostlyNames(&SideFiles::sound) ? ColumnContent::Sounds : ColumnContent::Text;
}

SideFiles JoinedColumns::filesBeside(const SheetRow& row, int index) const {
    SideFiles files = row.files.value(index);
    if (pictures && row.filesOf(index).picture.isEmpty()) {
        files.picture = row.filesOf(*pictures).picture;
    }
    if (sounds && row.filesOf(index).sound.isEmpty()) {
        files.sound = row.filesOf(*sounds).sound;
    }
    return files;
}

ColumnJoins joinFileColumns(const Sheet& sheet, std::span<const SheetRow> body,
                            const QStringList& names, ListColumns sides) {
    return ColumnJoiner(sheet, body, names, sides).join();
}

} // namespace cardmatch
