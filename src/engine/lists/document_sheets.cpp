#include "columns.h"
#include "formats.h"
#include "separators.h"

namespace cardmatch {
namespace {

const SheetRow* headerOf(const Sheet& table) {
    const SheetRow* const top = table.firstFullRow();
    return top != nullptr && (table.hasMarkedHeader || namesColumns(top->cells)) ? top : nullptr;
}

void continueList(Sheet& list, const Sheet& table) {
    constexpr int lastNumber = 1 << 30;
    const int rowsAbove = std::min(list.rows().back().number, lastNumber);
    const SheetRow* const header = headerOf(table);
    list.hiddenColumns.clear();
    list.lostColumns |= table.lostColumns;
    for (const SheetRow& row : table.rows()) {
        list.add(rowsAbove + row.number, row.cells, &row == header ? Skip::header : row.flaw);
    }
    for (const Skip& skip : table.notes.skipped) {
        list.notes.skipOnce(skip);
    }
}

/// Makes one list of the tables that have the same columns, such as those of a document's sections.
/// The longest comes first.
std::vector<DocumentTable> joinedTables(std::vector<DocumentTable> tables) {
    std::vector<DocumentTable> lists;
    std::map<Texts, std::size_t> byColumns;
    std::map<int, Texts> latestColumns; // By width, for a table that continues another.
    for (DocumentTable& table : tables) {
        const int width = table.sheet.width();
        Texts& columns = latestColumns[width];
        // Two columns are two sides, whatever they are called.
        if (const SheetRow* const header = width > 2 ? headerOf(table.sheet) : nullptr) {
            columns = header->cells;
        }
        columns.resize(width);
        const std::string number = std::to_string(&table - tables.data() + 1);
        if (const auto [list, isNew] = byColumns.try_emplace(columns, lists.size()); isNew) {
            table.name =
                table.name.empty() ? filled(ListWords::tr("Table %1"), {number}) : table.name;
            lists.push_back(std::move(table));
        } else {
            continueList(lists[list->second].sheet, table.sheet);
        }
    }
    std::ranges::stable_sort(lists, std::greater(),
                             [](const DocumentTable& list) { return list.sheet.fullRows(); });
    return lists;
}

/// Commas split any prose into cells, so beside a table only a clearly typed list counts.
std::ptrdiff_t clearPairsIn(const Sheet& text) {
    const std::string separator = text.notes.used.separator.value_or("");
    const bool isClear = text.notes.doubts.empty() && (separator == "\t" || isTypedMark(separator));
    return isClear && 2 * text.fullRows() > std::ssize(text.rows()) ? text.fullRows() : 0;
}

/// Pairs each heading with the text below it.
Sheet sheetOfSections(std::span<const DocumentHeading> headings, const std::string& text,
                      ListJob& job) {
    Sheet sheet(job);
    sheet.mayHaveHeader = false;
    sheet.notes.doubt(Doubt::sections);
    for (int next = 1; next <= std::ssize(headings); ++next) {
        const auto& [heading, start] = headings[next - 1];
        const std::size_t end = next < std::ssize(headings) ? headings[next].position : text.size();
        sheet.add(next, {heading, text.substr(start, end - start)});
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
std::string typedPairsInCells(const Sheet& table) {
    std::string lines;
    for (const SheetRow& row : table.rows()) {
        lines += row.flaw == Skip::hidden ? "" : joined(row.cells, "\n") + '\n';
    }
    const auto [separator, score] =
        std::ranges::max(typedFits(RowCursor(lines).sample()), {}, &SeparatorFit::score);
    const bool isTyped = score > 0.55 && separator != runOfSpaces;
    return isTyped && lines.size() <= limits::bytes.most / 10 ? lines : "";
}

} // namespace

bool Document::hasTableOfPairs() const {
    return std::ranges::any_of(tables_, &Sheet::firstFullRow, &DocumentTable::sheet);
}

Sheet Document::asSpreadsheet() && {
    std::ranges::stable_sort(tables_, {}, &DocumentTable::hidden);
    return choose(offersOfTables());
}

Sheet Document::asText() && {
    tables_ = joinedTables(std::move(tables_));
    std::vector<SheetOffer> offers = offersOfTables();
    const auto offer = [&](bool leads, const std::string& name, Sheet& sheet) {
        offers.insert(leads ? offers.begin() : offers.end(),
                      {name, [&] { return std::move(sheet); }});
    };
    const std::ptrdiff_t tableRows = tables_.empty() ? 0 : tables_.front().sheet.fullRows();
    Sheet cells =
        readListText(tables_.empty() ? "" : typedPairsInCells(tables_.front().sheet), job_);
    if (!cells.isEmpty()) {
        cells.notes.doubt(Doubt::cells);
        offer(true, ListWords::tr("Cells"), cells);
    }
    Sheet lines = readListText(text, job_);
    for (const DocumentHeading& heading : headings_) {
        lines.notes.skipped.push_back(
            {{Where::Unit::Heading}, Skip::title, {excerpt(heading.text)}});
    }
    const std::ptrdiff_t typedRows = clearPairsIn(lines);
    if (!lines.rows().empty()) {
        offer(tables_.empty() || typedRows > tableRows, ListWords::tr("Text"), lines);
    }
    Sheet sections = sheetOfSections(headings_, text, job_);
    const std::string sectionsName = ListWords::tr("Headings");
    if (headingsAreSides(sections)) {
        offer(typedRows == 0 && sections.fullRows() > tableRows, sectionsName, sections);
    }
    Sheet sheet = choose(offers);
    if (const DocumentHeading& first = valueAt(headings_, 0);
        first.position == 0 && sheet.notes.used.sheet != sectionsName) {
        sheet.title = first.text;
    }
    return sheet;
}

std::vector<SheetOffer> Document::offersOfTables() {
    std::vector<SheetOffer> offers;
    std::ranges::transform(tables_, std::back_inserter(offers), [](DocumentTable& table) {
        return SheetOffer{table.name, [&] { return std::move(table.sheet); }};
    });
    return offers;
}

Sheet Document::choose(const std::vector<SheetOffer>& offers) {
    Sheet sheet = chooseSheet(offers, job_);
    std::ranges::copy(notes.doubts, std::back_inserter(sheet.notes.doubts));
    sheet.heldPictures = std::move(heldPictures_);
    return sheet;
}

} // namespace cardmatch
