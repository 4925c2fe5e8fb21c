#include "heading.h"

#include "column_names.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace cardmatch {
namespace {

using SheetRows = std::span<const SheetRow>;

/// How much a row looks like a header.
enum class Likeness { None, OneName, SameNameTwice, Names, Languages };

bool isFull(const SheetRow& row) {
    return row.problem.isEmpty() && row.filledCells() >= 2;
}

QStringList filledOf(const SheetRow& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

/// "a, b, c", "Q, A" or language codes such as "en, es".
bool isShorthandHeader(const QStringList& cells) {
    const QString joined = cells.join(u' ').toLower();
    if (joined == "q a" || QString("a b c d e f g h").startsWith(joined)) {
        return true;
    }
    // "es, it" could as well be a German word and its translation.
    const bool telling = cells.contains("en") || cells.join(u' ').isUpper();
    static const QStringList codes =
        QString("en es de fr it pt nl pl ru zh ja ko sv tr ar").split(u' ');
    return telling && cells[0] != cells[1] && std::ranges::all_of(cells, [](const QString& cell) {
               return codes.contains(cell.toLower());
           });
}

Likeness likenessOf(const SheetRow& row) {
    if (!isFull(row)) {
        return Likeness::None;
    }
    const QStringList cells = filledOf(row);
    if (isShorthandHeader(cells)) {
        return Likeness::Names;
    }
    std::set<QString> meanings;
    std::set<QString> languages;
    int names = 0;
    bool namesASide = false;
    for (const QString& cell : cells) {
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
    for (const SheetRow& row : rows.subspan(index + 1)) {
        if (isFull(row) && below.size() < enough) {
            below.push_back(row);
        }
    }
    return below;
}

/// In a list of language names, or of single letters, the first row is one pair like the others.
bool isLikeTheRest(SheetRows rows, std::size_t index) {
    const std::vector<SheetRow> below = rowsBelow(rows, index);
    const auto areLetters = [](const SheetRow& row) {
        return std::ranges::all_of(filledOf(row), [](const QString& cell) {
            return cell.size() == 1 && cell[0].isLetter();
        });
    };
    const auto alike = std::ranges::count_if(below, [&](const SheetRow& row) {
        return likenessOf(row) >= Likeness::SameNameTwice ||
               (areLetters(row) && areLetters(rows[index]));
    });
    // A header of two languages may well stand above the words for languages.
    const bool translations = std::ranges::any_of(
        below, [](const SheetRow& row) { return likenessOf(row) == Likeness::SameNameTwice; });
    const bool headsTranslations = translations && likenessOf(rows[index]) >= Likeness::Names;
    return 2 * alike > std::ssize(below) && !headsTranslations;
}

/// Whether the row is capitalized and those below it are not.
bool standsOut(SheetRows rows, std::size_t index) {
    const auto isCapitalized = [](const SheetRow& row) {
        return std::ranges::all_of(filledOf(row),
                                   [](const QString& cell) { return cell.front().isUpper(); });
    };
    const std::vector<SheetRow> below = rowsBelow(rows, index);
    return isCapitalized(rows[index]) && below.size() >= 2 &&
           std::ranges::none_of(below, isCapitalized);
}

/// Such as "Spanish, week 3", but not "week 3, semana 3".
bool readsLikeTitle(const SheetRow& row) {
    static const QRegularExpression numberedPart(
        R"(\b(?:week|lesson|unit|chapter|part|list|grade|woche|lektion|kapitel|klasse|semana)"
        R"(|lección|unidad|tema|semaine|leçon|unité|chapitre) \d)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digit(R"(\d)");
    return !row.cells.filter(numberedPart).isEmpty() &&
           row.cells.filter(digit).size() < row.filledCells();
}

/// The first row that could be a pair or a header.
std::size_t firstAfterTitles(SheetRows rows) {
    std::size_t index = 0;
    for (; index < rows.size(); ++index) {
        if (!isFull(rows[index])) {
            continue;
        }
        if (!readsLikeTitle(rows[index])) {
            break;
        }
        const std::vector<SheetRow> below = rowsBelow(rows, index);
        if (below.empty() || std::ranges::any_of(below, readsLikeTitle)) {
            break;
        }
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

bool namesColumns(const QStringList& cells) {
    return likenessOf({.cells = cells}) >= Likeness::Names;
}

Heading findHeading(const Sheet& sheet, std::optional<bool> header) {
    const SheetRows rows = sheet.rows();
    if (const auto top = std::ranges::find_if(rows, isFull);
        sheet.hasMarkedHeader && header.value_or(true) && top != rows.end()) {
        return {static_cast<std::size_t>(top - rows.begin()) + 1, true};
    }
    const std::size_t first = firstAfterTitles(rows);
    if (first == rows.size()) { // A single column has no titles that could be told apart.
        const auto top = std::ranges::find(rows, QString(), &SheetRow::problem);
        const bool hasHeader = header.value_or(false) && top != rows.end();
        return {hasHeader ? static_cast<std::size_t>(top - rows.begin()) + 1 : 0, hasHeader};
    }
    if (!header.value_or(sheet.mayHaveHeader)) {
        return {.size = sheet.mayHaveHeader ? first : 0};
    }
    const bool ordinary = likenessOf(rows[first]) != Likeness::None && isLikeTheRest(rows, first);
    const Likeness likeness = ordinary ? Likeness::None : likenessOf(rows[first]);
    if (likeness >= Likeness::Names) {
        return {first + 1, true};
    }
    if (const auto lower = ordinary ? std::nullopt : headerUnderTitles(rows, first)) {
        return {*lower + 1, true};
    }
    if (header) {
        return {first + 1, true};
    }
    const QString shown = excerpt(filledOf(rows[first]).join(", "));
    const QString where = sheet.where(rows[first].number);
    const bool capitalized = standsOut(rows, first);
    if (likeness != Likeness::None && capitalized) {
        return {first + 1, true,
                ListMessages::tr("“%1” in %2 was taken for a header. If it is a pair, say that "
                                 "there is no header (--header no).")
                    .arg(shown, where)};
    }
    if (likeness != Likeness::None || capitalized) {
        return {first, false,
                ListMessages::tr("“%1” in %2 was taken for a pair. If it names the columns, say "
                                 "that there is a header (--header yes).")
                    .arg(shown, where)};
    }
    return {.size = first};
}

} // namespace cardmatch
