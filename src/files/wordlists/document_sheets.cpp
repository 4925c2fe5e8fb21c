#include "document_sheets.h"

#include "heading.h"
#include "list_text.h"
#include "separators.h"
#include "sheet_choice.h"
#include "typed_text.h"

#include <QHash>

#include <algorithm>

namespace cardmatch {
namespace {

bool hasTwoCells(const DocumentRow& row) {
    return row.cells.size() - row.cells.count(QString()) >= 2;
}

/// The row that the format marks as the header. A mark on the row below as well means nothing:
/// some people repeat a whole table on each page.
const DocumentRow* markedHeaderOf(const DocumentTable& table) {
    const auto isMarked = [&](auto row) {
        return row != table.rows.end() && row->kind == DocumentRow::Kind::Header;
    };
    const auto top = std::ranges::find_if(table.rows, hasTwoCells);
    return isMarked(top) && !isMarked(top + 1) ? &*top : nullptr;
}

const DocumentRow* headerOf(const DocumentTable& table) {
    const auto top = std::ranges::find_if(table.rows, hasTwoCells);
    return top != table.rows.end() && namesColumns(top->cells) ? &*top : markedHeaderOf(table);
}

/// Tables that make one list, such as those of a document's sections.
struct TableGroup {
    QString name;
    std::vector<const DocumentTable*> tables;
    qsizetype fullRows = 0;
};

std::vector<TableGroup> groupsOf(const Document& document) {
    std::vector<TableGroup> groups;
    QHash<QStringList, std::size_t> byColumns;
    QHash<qsizetype, QStringList> latestColumns; // By width, for a table that continues another.
    int number = 0;
    for (const DocumentTable& table : document.tables) {
        ++number;
        const auto widthOf = [](const DocumentRow& row) { return row.cells.size(); };
        const qsizetype width = widthOf(std::ranges::max(table.rows, {}, widthOf));
        QStringList& columns = latestColumns[width];
        // Two columns are two sides, whatever they are called.
        if (const DocumentRow* const header = headerOf(table); header && width > 2) {
            columns = header->cells;
        }
        columns.resize(width);
        if (!byColumns.contains(columns)) {
            byColumns.insert(columns, groups.size());
            groups.push_back(
                {table.name.isEmpty() ? ListMessages::tr("Table %1").arg(number) : table.name});
        }
        TableGroup& group = groups[byColumns.value(columns)];
        group.tables.push_back(&table);
        group.fullRows += std::ranges::count_if(table.rows, hasTwoCells);
    }
    std::ranges::stable_sort(groups, std::greater(), &TableGroup::fullRows);
    return groups;
}

Sheet sheetOfTables(const std::vector<const DocumentTable*>& tables, const QString& source) {
    Sheet sheet(source);
    sheet.unit = Sheet::Unit::Row;
    sheet.hasMarkedHeader = markedHeaderOf(*tables.front()) != nullptr;
    constexpr int lastNumber = 1 << 30;
    int rowsAbove = 0;
    for (const DocumentTable* table : tables) {
        const DocumentRow* const laterHeader = table == tables.front() ? nullptr : headerOf(*table);
        for (const DocumentRow& row : table->rows) {
            QString problem;
            if (row.kind == DocumentRow::Kind::Hidden) {
                problem = hiddenRowProblem(row.cells);
            } else if (&row == laterHeader) {
                problem = ListMessages::tr("“%1” is a header.").arg(excerpt(row.cells));
            }
            sheet.add(rowsAbove + row.number, row.cells, problem);
        }
        rowsAbove = std::min(rowsAbove + table->rows.back().number, lastNumber);
    }
    return sheet;
}

Sheet sheetOfRunningText(const Document& document, const QString& source,
                         const ListOptions& options) {
    Sheet sheet = readListText(document.text, source, options);
    for (const DocumentHeading& heading : document.headings) {
        sheet.findings.skipped.push_back(
            {ListMessages::tr("heading"),
             ListMessages::tr("“%1” is a title.").arg(excerpt(heading.text))});
    }
    return sheet;
}

/// Commas split any prose into cells, so beside a table only a clearly typed list counts.
qsizetype clearPairsIn(const Sheet& text) {
    const QString separator = text.findings.used.separator.value_or(QString());
    const bool isClear =
        text.findings.doubts.isEmpty() && (separator == "\t" || isTypedMark(separator));
    return isClear && 2 * text.fullRows() > std::ssize(text.rows()) ? text.fullRows() : 0;
}

/// Pairs each heading with the text below it.
Sheet sheetOfSections(const Document& document, const QString& source) {
    Sheet sheet(source);
    sheet.unit = Sheet::Unit::Row;
    sheet.mayHaveHeader = false;
    sheet.findings.doubts.append(
        ListMessages::tr("Each heading was paired with the text below it. If the pairs are "
                         "elsewhere, choose the text or a table (--sheet)."));
    const std::vector<DocumentHeading>& headings = document.headings;
    for (std::size_t next = 1; next <= headings.size(); ++next) {
        const DocumentHeading& heading = headings[next - 1];
        const qsizetype end =
            next < headings.size() ? headings[next].position : document.text.size();
        sheet.add(static_cast<int>(next),
                  {heading.text, document.text.mid(heading.position, end - heading.position)});
    }
    return sheet;
}

/// Whether the headings ask and the text answers, as against headings above lists of pairs.
bool headingsAreSides(const Sheet& sections) {
    const auto asking = std::ranges::count_if(sections.rows(), [](const SheetRow& row) {
        return row.cells.size() == 2 &&
               (row.cells[0].endsWith(u'?') || !row.cells[1].contains(u'\n'));
    });
    return asking >= 3 && 2 * asking > sections.fullRows();
}

/// Where a table only arranges typed pairs on the page, its cells as lines. Otherwise empty.
QString typedPairsInCells(const TableGroup& group) {
    QString lines;
    for (const DocumentTable* table : group.tables) {
        for (const DocumentRow& row : table->rows) {
            lines += row.cells.join(u'\n') + u'\n';
            if (lines.size() > mostListBytes / 10) {
                return {};
            }
        }
    }
    const QStringList sample = sampleRows(RowCursor(lines, u"\n"));
    const std::vector<TypedFit> fits = typedFits(sample);
    const TypedFit best = std::ranges::max(fits, {}, &TypedFit::score);
    return best.score > 0.55 && best.separator != runOfSpaces ? lines : QString();
}

Sheet sheetOfCells(const QString& lines, const QString& source, const ListOptions& options) {
    Sheet sheet = readListText(lines, source, options);
    sheet.findings.doubts.append(
        ListMessages::tr("Each cell of the table was read as a whole pair. If its columns are the "
                         "sides, choose the table (--sheet)."));
    return sheet;
}

/// A heading above everything else.
QString titleOfDocument(const Document& document) {
    return !document.headings.empty() && document.headings[0].position == 0
               ? document.headings[0].text
               : QString();
}

} // namespace

Sheet sheetOfSpreadsheet(const Document& document, const QString& source,
                         const ListOptions& options) {
    std::vector<SheetOffer> offers;
    for (const bool hidden : {false, true}) {
        for (const DocumentTable& table : document.tables) {
            if (table.hidden == hidden) {
                offers.push_back({table.name, [&] { return sheetOfTables({&table}, source); }});
            }
        }
    }
    Sheet sheet = chooseSheet(offers, source, options);
    sheet.findings.doubts += document.doubts;
    return sheet;
}

Sheet sheetOfDocument(const Document& document, const QString& source, const ListOptions& options) {
    const std::vector<TableGroup> groups = groupsOf(document);
    std::vector<SheetOffer> offers;
    offers.reserve(groups.size() + 1);
    for (const TableGroup& group : groups) {
        offers.push_back({group.name, [&] { return sheetOfTables(group.tables, source); }});
    }
    const auto offer = [&](bool leads, SheetOffer another) {
        offers.insert(leads ? offers.begin() : offers.end(), std::move(another));
    };
    const QString cells = groups.empty() ? QString() : typedPairsInCells(groups.front());
    if (!cells.isEmpty()) {
        offer(true,
              {ListMessages::tr("Cells"), [&] { return sheetOfCells(cells, source, options); }});
    }
    const qsizetype tableRows = groups.empty() ? 0 : groups.front().fullRows;
    Sheet text = sheetOfRunningText(document, source, options);
    const qsizetype typedRows = clearPairsIn(text);
    if (!text.rows().empty()) {
        offer(groups.empty() || typedRows > tableRows,
              {ListMessages::tr("Text"), [&] { return std::move(text); }});
    }
    Sheet sections = sheetOfSections(document, source);
    const QString sectionsName = ListMessages::tr("Headings");
    if (headingsAreSides(sections)) {
        offer(typedRows == 0 && sections.fullRows() > tableRows,
              {sectionsName, [&] { return std::move(sections); }});
    }
    Sheet sheet = chooseSheet(offers, source, options);
    if (sheet.findings.used.sheet != sectionsName) {
        sheet.findings.title = titleOfDocument(document);
    }
    sheet.findings.doubts += document.doubts;
    return sheet;
}

bool hasTableOfPairs(const Document& document) {
    return std::ranges::any_of(document.tables, [](const DocumentTable& table) {
        return std::ranges::any_of(table.rows, hasTwoCells);
    });
}

} // namespace cardmatch
