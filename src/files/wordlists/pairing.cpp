#include "pairing.h"

#include "column_names.h"
#include "heading.h"

#include <algorithm>
#include <span>

namespace cardmatch {
namespace {

struct ColumnChoice {
    ListColumns columns;
    bool clear = true; ///< False if another column would serve as well.
};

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

/// The two columns that most likely hold the sides. There is a name, perhaps empty, for each.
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

QString quotedRow(const SheetRow& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return excerpt(cells.join(", "));
}

/// Such as the line under the header of a Markdown table.
bool isRuledLine(const QString& side) {
    return side.size() >= 3 &&
           std::ranges::all_of(side, [](QChar c) { return QStringView(u"-=:_").contains(c); });
}

/// Why a row below the heading is no pair, with a place for its text. Empty if it is one.
QString flawOf(const SheetRow& row, ListColumns columns, const SheetRow* header) {
    const QString first = row.cell(columns.first - 1);
    const QString second = row.cell(columns.second - 1);
    if (first.isEmpty() && second.isEmpty()) {
        return ListMessages::tr("“%1” is outside the chosen columns.");
    }
    if (first.isEmpty() || second.isEmpty()) {
        return ListMessages::tr("“%1” has only one side.");
    }
    if (header && row.cells == header->cells) {
        return ListMessages::tr("“%1” is a header.");
    }
    if (isRuledLine(first) && isRuledLine(second)) {
        return ListMessages::tr("“%1” is a ruled line.");
    }
    return {};
}

void listRows(const Sheet& sheet, const Heading& heading, WordList& list) {
    const ListColumns columns = *list.used.columns;
    const SheetRow* const header = heading.hasHeader ? &sheet.rows()[heading.size - 1] : nullptr;
    // With one column for both sides, a row of one cell is a pair and no title.
    const std::size_t top = columns.first == columns.second && !header ? 0 : heading.size;
    for (std::size_t index = 0; index < sheet.rows().size(); ++index) {
        const SheetRow& row = sheet.rows()[index];
        const QString where = sheet.where(row.number);
        QString flaw = flawOf(row, columns, header);
        if (index < top && &row != header) {
            flaw = row.filledCells() == 1 && !header
                       ? ListMessages::tr("“%1” is a title, or has only one side.")
                       : ListMessages::tr("“%1” is a title.");
        }
        if (!row.problem.isEmpty()) {
            list.skipped.push_back({where, row.problem});
        } else if (!flaw.isEmpty()) {
            list.skipped.push_back({where, flaw.arg(quotedRow(row))});
        } else {
            list.rows.push_back({row.cell(columns.first - 1), row.cell(columns.second - 1), where});
        }
    }
}

void listSpareColumns(const Sheet& sheet, std::span<const SheetRow> body, WordList& list) {
    for (int column = 1; column <= sheet.width(); ++column) {
        if (column == list.used.columns->first || column == list.used.columns->second) {
            continue;
        }
        const auto example = std::ranges::find_if(body, [&](const SheetRow& row) {
            return row.problem.isEmpty() && !row.cell(column - 1).isEmpty();
        });
        if (example != body.end()) {
            list.skipped.push_back(
                {ListMessages::tr("column %1").arg(column),
                 ListMessages::tr("Only two columns are used. This one starts with “%1” in %2.")
                     .arg(excerpt(example->cell(column - 1)), sheet.where(example->number))});
        }
    }
    if (sheet.lostColumns) {
        list.skipped.push_back({ListMessages::tr("columns after %1").arg(mostListColumns),
                                ListMessages::tr("So many columns are not read.")});
    }
}

} // namespace

WordList pairUp(const Sheet& sheet, const ListOptions& options) {
    WordList list = sheet.findings;
    const Heading heading = findHeading(sheet, options.header);
    const auto body = std::span(sheet.rows()).subspan(heading.size);
    list.used.header = heading.hasHeader;
    list.columnNames =
        heading.hasHeader ? sheet.rows()[heading.size - 1].cells : sheet.declaredNames;
    list.columnNames.resize(sheet.width());
    if (!heading.doubt.isEmpty()) {
        list.doubts.append(heading.doubt);
    }

    const ColumnChoice choice = options.columns
                                    ? ColumnChoice{*options.columns}
                                    : chooseColumns(body, list.columnNames, sheet.bookkeeping);
    const auto [first, second] = choice.columns;
    list.used.columns = choice.columns;
    if (!choice.clear) {
        list.doubts.append(ListMessages::tr("More than two columns could be the sides, and %1 and "
                                            "%2 were used. Choose the columns (--columns) to "
                                            "settle it.")
                               .arg(QString::number(first), QString::number(second)));
    } else if (options.columns && std::max(first, second) > sheet.width()) {
        list.doubts.append(ListMessages::tr("The list has no column %1. Choose other columns "
                                            "(--columns), or another separator (--separator).")
                               .arg(std::max(first, second)));
    }

    const std::vector<Skipped> besideTheRows = std::exchange(list.skipped, {});
    listRows(sheet, heading, list);
    listSpareColumns(sheet, body, list);
    list.skipped.insert(list.skipped.end(), besideTheRows.begin(), besideTheRows.end());
    return list;
}

} // namespace cardmatch
