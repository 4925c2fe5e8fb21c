#include "columns.h"
#include "formats.h"

namespace cardmatch {
namespace {

/// What a spreadsheet shows, and saves as CSV, for a formula that failed.
bool isFormulaError(const std::string& side) {
    constexpr auto error =
        R"(^(?:#N/[AD]|#NV|#DIV/0!|#(?:NAME|NOM)\?|#(?:VALUE|VALEUR|WERT|REF|BEZUG|NUM|NULL|SPILL)"
        R"(|CALC|ERROR)!|#¡\S+!|Err:5\d\d)$)";
    return (side.starts_with('#') || side.starts_with("Err:")) && matches(side, error);
}

/// Such as the line under the header of a Markdown table.
bool isRuledLine(const std::string& side) {
    return side.size() >= 3 && side.find_first_not_of("-=:_") == std::string::npos;
}

/// TeX, what is left of a template, and characters that only a special font has.
bool hasMarkup(const std::string& side) {
    constexpr auto markup =
        R"(\\\(.*\\\)|\\\[.*\\\]|\[(?:\$\$?|latex)\]|\$[^$\s](?:[^$]*[^$\s])?\$(?!\d)|)"
        R"(\\[a-z]+\{|\(\\[a-z]{2}|\{\{c\d|\p{Co})";
    return side.find_first_of("\\[${\xEE\xEF") != std::string::npos && matches(side, markup);
}

/// Why a row below the heading is no pair.
std::optional<Sentence> flawOf(const SheetRow& row, ListColumns columns, const SheetRow* header) {
    const std::string& first = row.cell(columns.first - 1);
    const std::string& second = row.cell(columns.second - 1);
    for (const auto& [flaw, applies] :
         {std::pair(Skip::outsideColumns, first.empty() && second.empty()),
          {Skip::oneSide, first.empty() || second.empty()},
          {Skip::header, header != nullptr && row.cells == header->cells},
          {Skip::ruledLine, isRuledLine(first) && isRuledLine(second)},
          {Skip::formulaError, isFormulaError(first) || isFormulaError(second)},
          {Skip::tooLong, std::max(lengthOf(first), lengthOf(second)) > longestCardText}}) {
        if (applies) {
            return flaw;
        }
    }
    return std::nullopt;
}

void listRows(const Sheet& sheet, Heading heading, const std::array<SideColumns, 2>& sides,
              Reading& reading) {
    const ListColumns columns{sides[0].own + 1, sides[1].own + 1};
    const SheetRow* const header = heading.hasHeader ? &sheet.rows()[heading.size - 1] : nullptr;
    for (std::size_t index = 0; index < sheet.rows().size(); ++index) {
        const SheetRow& row = sheet.rows()[index];
        const Where where = sheet.where(row.number);
        std::optional<Sentence> flaw = flawOf(row, columns, header);
        if (index < heading.size && &row != header) {
            flaw = row.filledCells() == 1 && header == nullptr ? Skip::titleOrHalf : Skip::title;
        }
        if (flaw = row.flaw ? row.flaw : flaw; flaw) {
            reading.notes.skipped.push_back(
                {where, *flaw, {excerpt(row.cells), std::to_string(longestCardText)}});
            continue;
        }
        reading.pairs.push_back({{sides[0].sideIn(row), sides[1].sideIn(row)}, where});
        for (const ReadSide& side : reading.pairs.back().sides) {
            if (hasMarkup(side.source)) {
                reading.notes.doubt(Doubt::leftMarkup, {excerpt(side.source)}, where);
            }
        }
    }
}

void describeColumns(const Sheet& sheet, SheetRows body, const std::array<SideColumns, 2>& sides,
                     ReadingNotes& notes) {
    constexpr std::size_t enoughCells = 3;
    for (int index = 0; index < sheet.width(); ++index) {
        Texts cells;
        Where first;
        for (auto row = body.begin(); row != body.end() && cells.size() < enoughCells; ++row) {
            if (row->has(index)) {
                first = cells.empty() ? sheet.where(row->number) : first;
                cells.push_back(row->cell(index));
            }
        }
        notes.columnStarts.push_back(excerpt(cells));
        if (!cells.empty() && !sides[0].contains(index) && !sides[1].contains(index)) {
            notes.skipped.push_back({{Where::Unit::Column, index + 1},
                                     Skip::spareColumn,
                                     {excerpt(cells[0]), ListWords::place(first)}});
        }
    }
    if (sheet.lostColumns) {
        notes.skipped.push_back(
            {{Where::Unit::ColumnsAfter, mostListColumns}, Skip::tooManyColumns});
    }
}

/// The list's own title, or else its first title row. A lone word in lower case is more likely half
/// of a pair, and a long text an instruction.
std::string titleOf(const Sheet& sheet, Heading heading) {
    constexpr std::size_t longestTitle = 60;
    std::string title = sheet.title;
    const auto titles = std::span(sheet.rows()).first(heading.size - (heading.hasHeader ? 1 : 0));
    const auto top = std::ranges::find_if(titles, [](const SheetRow& row) { return !row.flaw; });
    if (title.empty() && top != titles.end()) {
        title = joined(top->cells, " – ");
        title = heading.hasHeader || !matches(title, R"(^\p{Ll})") ? title : "";
    }
    return lengthOf(title) <= longestTitle ? simplified(title) : "";
}

} // namespace

ListOutcome pairUp(Sheet sheet) {
    ListJob& job = sheet.job();
    if (sheet.isEmpty()) {
        job.refuse(Refusal::empty);
    }
    if (job.refusal) {
        return *job.refusal;
    }
    sheet.showNeededHints();
    Reading reading{.kind = Reading::Kind::WordList,
                    .notes = std::move(sheet.notes),
                    .heldPictures = std::move(sheet.heldPictures)};
    ReadingNotes& notes = reading.notes;
    Heading heading = findHeading(sheet, job.options.header, notes);
    const auto body = std::span(sheet.rows()).subspan(heading.size);
    notes.columnNames =
        heading.hasHeader ? sheet.rows()[heading.size - 1].cells : sheet.declaredNames;
    notes.columnNames.resize(sheet.width());
    const ListColumns columns =
        job.options.columns ? *job.options.columns : chooseColumns(sheet, body, notes);
    notes.used.header = heading.hasHeader;
    notes.used.columns = columns;
    if (const int last = std::max(columns.first, columns.second);
        job.options.columns && last > sheet.width()) {
        notes.doubt(Doubt::noSuchColumn, {std::to_string(last)});
    }
    // With one column for both sides, a row of one cell is a pair and no title.
    heading = columns.first == columns.second && !heading.hasHeader ? Heading() : heading;
    reading.title = titleOf(sheet, heading);

    const std::array<SideColumns, 2> sides = joinFileColumns(sheet, body, columns, notes);
    for (const int side : {0, 1}) {
        const auto name = recognizeColumnName(valueAt(notes.columnNames, sides.at(side).own));
        reading.voices.at(side).language =
            name && name->kind != ColumnName::Kind::Spare ? name->language : "";
    }
    const std::vector<Skip> besideTheRows = std::exchange(notes.skipped, {});
    listRows(sheet, heading, sides, reading);
    describeColumns(sheet, body, sides, notes);
    std::ranges::copy(besideTheRows, std::back_inserter(notes.skipped));
    return reading;
}

} // namespace cardmatch
