#include "column_choice.h"

#include "column_names.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// How well a column would serve as a side, from worst to best.
enum class Promise { Empty, Sparse, Spare, Plain, Named };

struct ColumnProfile {
    int index = 0;
    qsizetype filled = 0;
    qsizetype numbers = 0;
    qsizetype steps = 0;   ///< Whole numbers that are one more than the one above.
    qsizetype repeats = 0; ///< Cells that equal the one above.
    Promise promise = Promise::Plain;

    [[nodiscard]] bool countsRows() const {
        return filled >= 2 && 10 * numbers >= 9 * filled && 2 * steps >= filled - 1;
    }
    [[nodiscard]] bool hasWords() const { return 2 * numbers < filled; }
    [[nodiscard]] bool labelsGroups() const {
        return filled >= 2 && 3 * repeats >= 2 * (filled - 1);
    }
};

ColumnProfile profileOf(std::span<const SheetRow> body, int index) {
    ColumnProfile profile{.index = index};
    QStringView above;
    qlonglong numberAbove = -2;
    for (const SheetRow& row : body) {
        if (!row.problem.isEmpty() || index >= row.cells.size() || row.cells[index].isEmpty()) {
            continue;
        }
        const QStringView cell = row.cells[index];
        const bool dotted = cell.endsWith(u'.') || cell.endsWith(u')');
        bool isNumber = false;
        const int number = cell.chopped(dotted ? 1 : 0).toInt(&isNumber);
        ++profile.filled;
        profile.numbers += isNumber ? 1 : 0;
        profile.steps += isNumber && number == numberAbove + 1 ? 1 : 0;
        profile.repeats += cell == above ? 1 : 0;
        above = cell;
        numberAbove = isNumber ? number : -2;
    }
    return profile;
}

Promise promiseOf(const ColumnProfile& column, const std::vector<ColumnProfile>& all,
                  const QString& name) {
    if (column.filled == 0) {
        return Promise::Empty;
    }
    if (const auto known = recognizeColumnName(name)) {
        return known->kind == ColumnName::Kind::Spare ? Promise::Spare : Promise::Named;
    }
    const qsizetype fullest = std::ranges::max(all, {}, &ColumnProfile::filled).filled;
    if (3 * column.filled < fullest) {
        return Promise::Sparse;
    }
    // Where all columns are numbers, one that counts up is as likely to be a side.
    const bool isIndex = column.countsRows() && std::ranges::any_of(all, &ColumnProfile::hasWords);
    return isIndex || column.labelsGroups() ? Promise::Spare : Promise::Plain;
}

} // namespace

ColumnChoice chooseColumns(std::span<const SheetRow> body, const QStringList& names,
                           const std::set<int>& bookkeeping) {
    std::vector<ColumnProfile> columns;
    for (int index = 0; index < names.size(); ++index) {
        if (!bookkeeping.contains(index)) {
            columns.push_back(profileOf(body, index));
        }
    }
    if (columns.size() < 2) {
        const int only = columns.empty() ? 1 : columns[0].index + 1;
        return {{only, std::max(only, static_cast<int>(names.size())) + 1}};
    }
    for (ColumnProfile& column : columns) {
        column.promise = promiseOf(column, columns, names[column.index]);
    }
    // That only one name is known says nothing against the others.
    if (std::ranges::count(columns, Promise::Named, &ColumnProfile::promise) == 1) {
        std::ranges::find(columns, Promise::Named, &ColumnProfile::promise)->promise =
            Promise::Plain;
    }
    std::ranges::stable_sort(columns, std::greater(), &ColumnProfile::promise);
    const auto [first, second] = std::minmax(columns[0].index, columns[1].index);
    const bool clear = columns.size() == 2 || columns[2].promise == Promise::Empty ||
                       columns[2].promise < columns[1].promise;
    return {{first + 1, second + 1}, clear};
}

} // namespace cardmatch
