#include "pairing.h"

#include "column_choice.h"
#include "file_columns.h"
#include "heading.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace cardmatch {
namespace {

/// What a spreadsheet shows, and saves as CSV, for a formula that failed.
bool isFormulaError(const QString& side) {
    static const QRegularExpression error(
        R"(^(?:#N/[AD]|#NV|#DIV/0!|#(?:NAME|NOM)\?|#(?:VALUE|VALEUR|WERT|REF|BEZUG|NUM|NULL|SPILL)"
        R"(|CALC|ERROR)!|#¡\S+!|Err:5\d\d)$)");
    return (side.startsWith(u'#') || side.startsWith(u"Err:")) && side.contains(error);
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
    if (isFormulaError(first) || isFormulaError(second)) {
        return ListMessages::tr("“%1” has a formula's error in place of a side.");
    }
    if (std::max(first.size(), second.size()) > longestCardText) {
        return tooLongProblem();
    }
    return {};
}

void listRows(const Sheet& sheet, const Heading& heading, const ColumnJoins& joins,
              WordList& list) {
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
            list.skipped.push_back({where, flaw.arg(excerpt(row.cells))});
        } else {
            list.rows.push_back({row.cell(columns.first - 1), row.cell(columns.second - 1), where,
                                 joins.first.filesBeside(row, columns.first - 1),
                                 joins.second.filesBeside(row, columns.second - 1)});
        }
    }
}

void listSpareColumns(const Sheet& sheet, std::span<const SheetRow> body, const ColumnJoins& joins,
                      WordList& list) {
    for (int column = 1; column <= sheet.width(); ++column) {
        if (column == list.used.columns->first || column == list.used.columns->second ||
            joins.first.contains(column - 1) || joins.second.contains(column - 1)) {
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

/// The list's own title, or else its first title row. A lone word in lower case is more likely half
/// of a pair, and a long text an instruction.
QString titleOf(const Sheet& sheet, const Heading& heading) {
    constexpr qsizetype longestTitle = 60;
    QString title = sheet.findings.title;
    const auto titles = std::span(sheet.rows()).first(heading.size - (heading.hasHeader ? 1 : 0));
    const auto top = std::ranges::find(titles, QString(), &SheetRow::problem);
    if (title.isEmpty() && top != titles.end()) {
        QStringList cells = top->cells;
        cells.removeAll(QString());
        title = heading.hasHeader || !cells[0][0].isLower() ? cells.join(" – ") : QString();
    }
    return title.size() <= longestTitle ? title.simplified() : QString();
}

QStringList columnStartsOf(std::span<const SheetRow> body, int width) {
    constexpr qsizetype enoughCells = 3;
    QStringList starts;
    for (int index = 0; index < width; ++index) {
        QStringList cells;
        for (auto row = body.begin(); row != body.end() && cells.size() < enoughCells; ++row) {
            if (row->problem.isEmpty() && !row->cell(index).isEmpty()) {
                cells.append(row->cell(index));
            }
        }
        starts.append(excerpt(cells));
    }
    return starts;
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
    list.columnStarts = columnStartsOf(body, sheet.width());
    if (!heading.doubt.isEmpty()) {
        list.doubts.append(heading.doubt);
    }

    const ColumnChoice choice = options.columns ? ColumnChoice{*options.columns}
                                                : chooseColumns(sheet, body, list.columnNames);
    const auto [first, second] = choice.columns;
    list.used.columns = choice.columns;
    list.title = titleOf(sheet, first == second && !heading.hasHeader ? Heading() : heading);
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

    const ColumnJoins joins = joinFileColumns(sheet, body, list.columnNames, choice.columns);
    if (!joins.doubt.isEmpty()) {
        list.doubts.append(joins.doubt);
    }

    const std::vector<Skipped> besideTheRows = std::exchange(list.skipped, {});
    listRows(sheet, heading, joins, list);
    listSpareColumns(sheet, body, joins, list);
    list.skipped.insert(list.skipped.end(), besideTheRows.begin(), besideTheRows.end());
    return list;
}

} // namespace cardmatch
