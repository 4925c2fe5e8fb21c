
#include "columns.h"
#include "formats.h"
#include "separators.h"
#include "typed_text.h"

namespace cardmatch {
namespace {

bool hasTwoCells(const DocumentRow& row) {
    return row.row.isFull();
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
    return top != table.rows.end() && namesColumns(top->row.cells) ? &*top : markedHeaderOf(table);
}

/// Tables that make one list, such as those of a document's sections.
struct TableGroup {
    std::string name;
    std::vector<const DocumentTable*> tables;
    std::ptrdiff_t fullRows = 0;
};

std::vector<TableGroup> groupsOf(const Document& document) {
    std::vector<TableGroup> groups;
    std::map<Texts, std::size_t> byColumns;
    std::map<std::size_t, Texts> latestColumns; // By width, for a table that continues another.
    int number = 0;
    for (const DocumentTable& table : document.tables) {
        ++number;
        const auto widthOf = [](const DocumentRow& row) { return row.row.cells.size(); };
        const std::size_t width = widthOf(*std::ranges::max_element(table.rows, {}, widthOf));
        Texts& columns = latestColumns[width];
        // Two columns are two sides, whatever they are called.
        if (const DocumentRow* const header = width > 2 ? headerOf(table) : nullptr) {
            columns = header->row.cells;
        }
        columns.resize(width);
        if (byColumns.try_emplace(columns, groups.size()).second) {
            groups.push_back({table.name.empty()
                                  ? filled(ListWords::tr("Table %1"), {std::to_string(number)})
                                  : table.name});
        }
        TableGroup& group = groups[byColumns[columns]];
        group.tables.push_back(&table);
        group.fullRows += std::ranges::count_if(table.rows, hasTwoCells);
    }
    std::ranges::stable_sort(groups, std::greater(), &TableGroup::fullRows);
    return groups;
}

Sheet sheetOfTables(const std::vector<const DocumentTable*>& tables, ListJob& job) {
    Sheet sheet(job);
    sheet.hasMarkedHeader = markedHeaderOf(*tables.front()) != nullptr;
    constexpr int lastNumber = 1 << 30;
    int rowsAbove = 0;
    for (const DocumentTable* table : tables) {
        const DocumentRow* const laterHeader = table == tables.front() ? nullptr : headerOf(*table);
        for (const DocumentRow& row : table->rows) {
            const auto flaw = &row == laterHeader ? std::optional(Skip::header) : std::nullopt;
            Texts cells = row.row.cells;
            leaveOutHidden(cells, table->hiddenColumns, sheet);
            sheet.add(rowsAbove + row.row.number, cells,
                      row.kind == DocumentRow::Kind::Hidden ? Skip::hidden : flaw);
        }
        rowsAbove = std::min(rowsAbove + table->rows.back().row.number, lastNumber);
    }
    return sheet;
}

Sheet sheetOfRunningText(const Document& document, ListJob& job) {
    Sheet sheet = readListText(document.text, job);
    for (const DocumentHeading& heading : document.headings) {
        sheet.notes.skipped.push_back(
            {{Where::Unit::Heading}, Skip::title, {excerpt(heading.text)}});
    }
    return sheet;
}

/// Commas split any prose into cells, so beside a table only a clearly typed list counts.
std::ptrdiff_t clearPairsIn(const Sheet& text) {
    const std::string separator = text.notes.used.separator.value_or("");
    const bool isClear = text.notes.doubts.empty() && (separator == "\t" || isTypedMark(separator));
    return isClear && 2 * text.fullRows() > std::ssize(text.rows()) ? text.fullRows() : 0;
}

/// Pairs each heading with the text below it.
Sheet sheetOfSections(const Document& document, ListJob& job) {
    Sheet sheet(job);
    sheet.mayHaveHeader = false;
    sheet.notes.doubt(Doubt::sections);
    const std::vector<DocumentHeading>& headings = document.headings;
    for (std::size_t next = 1; next <= headings.size(); ++next) {
        const auto& [text, position] = headings[next - 1];
        const std::size_t end =
            next < headings.size() ? headings[next].position : document.text.size();
        sheet.add(static_cast<int>(next), {text, document.text.substr(position, end - position)});
    }
    return sheet;
}

/// Whether the headings ask and the text answers, as against headings above lists of pairs.
bool headingsAreSides(const Sheet& sections) {
    const auto asking = std::ranges::count_if(sections.rows(), [](const SheetRow& row) {
        return row.cells.size() == 2 &&
               (row.cells[0].ends_with('?') || !contains(row.cells[1], "\n"));
    });
    return asking >= 3 && 2 * asking > sections.fullRows();
}

/// Where a table only arranges typed pairs on the page, its cells as lines. Otherwise empty.
std::string typedPairsInCells(const TableGroup& group, ListJob& job) {
    std::string lines;
    const Sheet sheet = sheetOfTables(group.tables, job);
    for (const SheetRow& row : sheet.rows()) {
        lines += row.flaw == Skip::hidden ? "" : joined(row.cells, "\n") + '\n';
    }
    const SeparatorFit best =
        std::ranges::max(typedFits(RowCursor(lines).sample()), {}, &SeparatorFit::score);
    return best.score > 0.55 && best.separator != runOfSpaces &&
                   lines.size() <= limits::bytes.most / 10
               ? lines
               : "";
}

Sheet chooseIn(Document& document, const std::vector<SheetOffer>& offers, ListJob& job) {
    Sheet sheet = chooseSheet(offers, job);
    std::ranges::copy(document.notes.doubts, std::back_inserter(sheet.notes.doubts));
    sheet.heldPictures = std::move(document.heldPictures);
    return sheet;
}

} // namespace

void leaveOutHidden(Texts& cells, const std::set<int>& hiddenColumns, Sheet& sheet) {
    for (const int index : hiddenColumns) {
        const Where where{Where::Unit::Column, index + 1};
        if (index < std::ssize(cells) && !std::exchange(cells[index], {}).empty() &&
            std::ranges::count(sheet.notes.skipped, where, &Skip::where) == 0) {
            sheet.notes.skipped.push_back({where, Skip::hiddenColumn});
        }
    }
}

Sheet sheetOfSpreadsheet(Document document, ListJob& job) {
    std::ranges::stable_sort(document.tables, {}, &DocumentTable::hidden);
    std::vector<SheetOffer> offers;
    offers.reserve(document.tables.size());
    for (const DocumentTable& table : document.tables) {
        offers.push_back({table.name, [&] { return sheetOfTables({&table}, job); }});
    }
    return chooseIn(document, offers, job);
}

Sheet sheetOfDocument(Document document, ListJob& job) {
    const std::vector<TableGroup> groups = groupsOf(document);
    std::vector<SheetOffer> offers;
    const auto offer = [&](bool leads, SheetOffer another) {
        offers.insert(leads ? offers.begin() : offers.end(), std::move(another));
    };
    for (const TableGroup& group : groups) {
        offer(false, {group.name, [&] { return sheetOfTables(group.tables, job); }});
    }
    const std::string cells = groups.empty() ? "" : typedPairsInCells(groups.front(), job);
    const auto readCells = [&] {
        Sheet sheet = readListText(cells, job);
        sheet.notes.doubt(Doubt::cells);
        return sheet;
    };
    if (!cells.empty()) {
        offer(true, {ListWords::tr("Cells"), readCells});
    }
    const std::ptrdiff_t tableRows = groups.empty() ? 0 : groups.front().fullRows;
    Sheet text = sheetOfRunningText(document, job);
    const std::ptrdiff_t typedRows = clearPairsIn(text);
    if (!text.rows().empty()) {
        offer(groups.empty() || typedRows > tableRows,
              {ListWords::tr("Text"), [&] { return std::move(text); }});
    }
    Sheet sections = sheetOfSections(document, job);
    const std::string sectionsName = ListWords::tr("Headings");
    if (headingsAreSides(sections)) {
        offer(typedRows == 0 && sections.fullRows() > tableRows,
              {sectionsName, [&] { return std::move(sections); }});
    }
    Sheet sheet = chooseIn(document, offers, job);
    if (const DocumentHeading& first = valueAt(document.headings, 0);
        first.position == 0 && sheet.notes.used.sheet != sectionsName) {
        sheet.title = first.text;
    }
    return sheet;
}

bool hasTableOfPairs(const Document& document) {
    return std::ranges::any_of(document.tables, [](const DocumentTable& table) {
        return std::ranges::any_of(table.rows, hasTwoCells);
    });
}

} // namespace cardmatch
