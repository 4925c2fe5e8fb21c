#include "columns.h"

namespace cardmatch {
namespace {

/// How much a row looks like a header.
enum class Likeness { None, OneName, SameNameTwice, Names, Languages };

bool eachCellMatches(const SheetRow& row, const char* pattern) {
    return countMatching(row.cells, pattern) == row.filledCells();
}

/// "a, b, c", "Q, A" or language codes such as "en, es".
bool isShorthandHeader(const Texts& cells) {
    const std::string all = asciiLower(joined(cells));
    // "es, it" could as well be a German word and its translation.
    const bool telling = holds(cells, "en") || !matches(joined(cells), "[a-z]");
    const auto isCode = [](const std::string& cell) {
        return isOneOf(asciiLower(cell), "en es de fr it pt nl pl ru zh ja ko sv tr ar");
    };
    return all == "q a" || std::string_view("a b c d e f g h").starts_with(all) ||
           (telling && cells[0] != cells[1] && std::ranges::all_of(cells, isCode));
}

Likeness likenessOf(const SheetRow& row) {
    if (!row.isFull()) {
        return Likeness::None;
    }
    Texts cells = row.cells;
    std::erase(cells, "");
    if (isShorthandHeader(cells)) {
        return Likeness::Names;
    }
    std::set<std::string> meanings;
    std::set<std::string> languages;
    int names = 0;
    bool namesASide = false;
    for (const std::string& cell : cells) {
        if (const auto name = recognizeColumnName(cell)) {
            ++names;
            meanings.insert(name->meaning);
            namesASide = namesASide || name->kind != ColumnName::Kind::Spare;
            if (name->kind == ColumnName::Kind::Language) {
                languages.insert(name->meaning);
            }
        }
    }
    if (languages.size() >= 2) {
        return Likeness::Languages;
    }
    if (names >= 2) {
        return meanings.size() >= 2 ? Likeness::Names : Likeness::SameNameTwice;
    }
    return namesASide ? Likeness::OneName : Likeness::None;
}

/// The next few full rows.
std::vector<SheetRow> rowsBelow(SheetRows rows, std::size_t index) {
    constexpr std::size_t enough = 6;
    std::vector<SheetRow> below;
    while (++index < rows.size() && below.size() < enough) {
        if (rows[index].isFull()) {
            below.push_back(rows[index]);
        }
    }
    return below;
}

/// In a list of language names, or of single letters, the first row is one pair like the others.
bool isLikeTheRest(SheetRows rows, std::size_t index) {
    constexpr auto letter = R"(^\p{L}$)";
    const std::vector<SheetRow> below = rowsBelow(rows, index);
    const auto alike = std::ranges::count_if(below, [&](const SheetRow& row) {
        return likenessOf(row) >= Likeness::SameNameTwice ||
               (eachCellMatches(row, letter) && eachCellMatches(rows[index], letter));
    });
    // A header of two languages may well stand above the words for languages.
    const bool headsTranslations =
        std::ranges::count(below, Likeness::SameNameTwice, likenessOf) > 0 &&
        likenessOf(rows[index]) >= Likeness::Names;
    return 2 * alike > std::ssize(below) && !headsTranslations;
}

/// Whether the row is capitalized and those below it are not.
bool standsOut(SheetRows rows, std::size_t index) {
    const auto isCapitalized = [](const SheetRow& row) {
        return eachCellMatches(row, R"(^\p{Lu})");
    };
    const std::vector<SheetRow> below = rowsBelow(rows, index);
    return isCapitalized(rows[index]) && below.size() >= 2 &&
           std::ranges::none_of(below, isCapitalized);
}

/// Such as "Spanish, week 3", but not "week 3, semana 3".
bool readsLikeTitle(const SheetRow& row) {
    constexpr auto numberedPart =
        R"((?i)(?<!\p{L})(?:week|lesson|unit|chapter|part|list|grade|woche|lektion|kapitel|klasse)"
        R"(|semana|lección|unidad|tema|semaine|leçon|unité|chapitre) \d)";
    return countMatching(row.cells, numberedPart) > 0 && !eachCellMatches(row, R"(\d)");
}

/// The first row that could be a pair or a header.
std::size_t firstAfterTitles(SheetRows rows) {
    const auto isTitle = [&](std::size_t index) {
        const std::vector<SheetRow> below = rowsBelow(rows, index);
        return readsLikeTitle(rows[index]) && !below.empty() &&
               std::ranges::none_of(below, readsLikeTitle);
    };
    std::size_t index = 0;
    while (index < rows.size() && (!rows[index].isFull() || isTitle(index))) {
        ++index;
    }
    return index;
}

/// A clear header a little further down, under titles that happen to contain the separator.
std::optional<std::size_t> headerUnderTitles(SheetRows rows, std::size_t first) {
    constexpr std::size_t mostTitleRows = 5;
    for (std::size_t index = first + 1; index < rows.size() && index <= first + mostTitleRows;
         ++index) {
        const Likeness likeness = likenessOf(rows[index]);
        if (likeness < Likeness::Names || isLikeTheRest(rows, index)) {
            continue;
        }
        // "front, back" in a list of opposites has nothing to set it apart.
        const bool afterGap = rows[index].number > rows[index - 1].number + 1 &&
                              index + 1 < rows.size() &&
                              rows[index + 1].number == rows[index].number + 1;
        const bool wider = rows[index].filledCells() > rows[first].filledCells();
        if (afterGap || wider || standsOut(rows, index) ||
            (likeness == Likeness::Languages && index == first + 1)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

bool namesColumns(const Texts& cells) {
    return likenessOf({.cells = cells}) >= Likeness::Names;
}

Heading findHeading(const Sheet& sheet, std::optional<bool> header, ReadingNotes& notes) {
    const SheetRows rows = sheet.rows();
    if (sheet.hasMarkedHeader && header.value_or(true) && sheet.firstFullRow() != nullptr) {
        return {static_cast<std::size_t>(sheet.firstFullRow() - rows.data()) + 1, true};
    }
    const std::size_t first = firstAfterTitles(rows);
    if (first == rows.size()) { // A single column has no titles that could be told apart.
        const auto top = std::ranges::find_if(rows, [](const SheetRow& row) { return !row.flaw; });
        const bool hasHeader = header.value_or(false) && top != rows.end();
        return {hasHeader ? static_cast<std::size_t>(top - rows.begin()) + 1 : 0, hasHeader};
    }
    if (!header.value_or(sheet.mayHaveHeader)) {
        return {.size = sheet.mayHaveHeader ? first : 0};
    }
    const bool ordinary = likenessOf(rows[first]) != Likeness::None && isLikeTheRest(rows, first);
    const Likeness likeness = ordinary ? Likeness::None : likenessOf(rows[first]);
    const auto lower =
        ordinary || likeness >= Likeness::Names ? std::nullopt : headerUnderTitles(rows, first);
    if (likeness >= Likeness::Names || lower || header) {
        return {lower.value_or(first) + 1, true};
    }
    const bool capitalized = standsOut(rows, first);
    const bool isHeader = likeness != Likeness::None && capitalized;
    if (likeness != Likeness::None || capitalized) {
        notes.doubt(isHeader ? Doubt::takenForHeader : Doubt::takenForPair,
                    {excerpt(rows[first].cells)}, sheet.where(rows[first].number));
    }
    return {first + (isHeader ? 1 : 0), isHeader};
}

} // namespace cardmatch
