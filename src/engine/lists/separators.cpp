#include "separators.h"

#include <cmath>

namespace cardmatch {
namespace {

constexpr std::array separatorNames{"tab",  "comma", "semicolon", "colon",
                                    "pipe", "space", "newline"};
constexpr std::string_view namedSeparators = "\t,;:| \n";

bool isUsualSeparator(const std::string& sign) {
    return isTypedMark(sign) || isOneOf(sign, "\t ; , |");
}

/// Runs of signs that could be someone's own separator, the commonest first.
Texts commonSigns(const Texts& rows) {
    constexpr auto run =
        R"(\t|(?<= )[-/>](?= )|>>+|[^\p{L}\p{M}\p{N}\s"'’.!?¿¡()<>[\]{}+\p{Cf}-]+|--+)";
    Texts signs;
    for (const Match& match : allMatches(joined(rows, "\n"), run)) {
        signs.push_back(match.groups[0] == "-" ? " - " : match.groups[0]);
    }
    std::ranges::sort(signs);
    return commonest(signs, 4);
}

/// The share of rows that have two cells or more, less for those of an unusual width.
double tableCoverage(const Texts& rows, const std::string& separator) {
    std::map<std::size_t, double> widths;
    double covered = 0;
    double regular = 0;
    for (const std::string& row : rows) {
        if (const SheetRow split{.cells = splitPlainly(row, separator)}; split.cells.size() >= 2) {
            const double worth = split.isFull() ? 1 : 0.5;
            regular = std::max(regular, widths[split.cells.size()] += worth);
            covered += worth;
        }
    }
    return (0.85 * covered + 0.15 * regular) / static_cast<double>(rows.size());
}

std::vector<SeparatorFit> tableFits(const Texts& rows) {
    // A word processor puts a tab after each number or bullet of a list.
    constexpr auto tabAfterMarker = R"(^\s*(?:\d+[.)]|[^A-Za-z0-9_\s])\t[^\t]*$)";
    constexpr auto indented = R"(^\t+[^\t]*$|^[^\t]*\t+$)";
    constexpr auto commaOutsideNumber = R"((?<!\d),|,(?!\d))";
    constexpr auto clearMark = R"( = |\D - | - \D|: )";
    constexpr auto twoWords = R"(^\s*\S+ \S+\s*$)";

    std::vector<SeparatorFit> fits;
    const auto share = [&](const char* pattern) {
        return countMatching(rows, pattern) / static_cast<double>(rows.size());
    };
    const auto add = [&](const std::string& separator, double weight) {
        fits.push_back({separator, weight * tableCoverage(rows, separator)});
    };
    const bool numbersOnly = share(commaOutsideNumber) == 0 && share(clearMark) > 0.5;
    add("\t", share(tabAfterMarker) + share(indented) > 0.5 ? 0.5 : 1.3);
    add(";", std::lerp(0.74, 1.05, tightShare(rows, ";")));
    add(",", numbersOnly ? 0.5 : std::lerp(0.7, 0.95, tightShare(rows, ",")));
    add("|", 1);
    for (const std::string& sign : commonSigns(rows)) {
        if (!isUsualSeparator(sign)) {
            add(sign, matches(sign, R"(^([^,;|])\1+$)") ? 0.8 : 0.5);
        }
    }
    if (rows.size() >= 2 && share(twoWords) >= 0.75) {
        add(" ", 0.35);
    }
    return fits;
}

/// Whether the text has several paragraphs, and the pattern fits each.
bool isParagraphsLike(std::string_view text, const char* pattern) {
    Texts blocks = RowCursor(text, "\n\n").sample();
    std::ranges::transform(blocks, blocks.begin(), trimmed);
    return blocks.size() >= 2 && countMatching(blocks, pattern) == std::ssize(blocks);
}

/// Whether each paragraph is one pair with a tab in its first line, and some run on. Quizlet writes
/// cards of several lines so, without quotes.
bool hasPairsInParagraphs(std::string_view text) {
    return isParagraphsLike(text, R"(^[^\t\n]*\t(?!")[^\t]*$)") &&
           !isParagraphsLike(text, R"(^[^\n]*$)");
}

std::string shownSeparator(const std::string& separator) {
    return trimmed(separator).empty() ? separatorName(separator) : std::string(trimmed(separator));
}

/// Whether nearly every row that this row separator gives has two sides.
bool splitsIntoPairs(std::string_view text, const std::string& rowSeparator,
                     const std::string& separator) {
    const Texts rows = RowCursor(text, rowSeparator).sample();
    const auto pairs = std::ranges::count_if(rows, [&](const std::string& row) {
        const SheetRow split{.cells = splitPlainly(row, separator)};
        return split.has(0) && split.has(1);
    });
    // In "red, green;rot, grün" the commas are punctuation.
    const bool isPunctuation = separator == "," && tightShare(rows, separator) == 0 &&
                               rows.size() == 2 && !matches(rows.back(), R"(^\s)");
    return pairs >= 2 && 4 * pairs >= 3 * std::ssize(rows) && !isPunctuation;
}

} // namespace

std::string separatorNamed(const std::string& name) {
    const auto known = std::ranges::find(separatorNames, asciiLower(name)) - separatorNames.begin();
    if (known < std::ssize(separatorNames)) {
        return {namedSeparators[known]};
    }
    return replaceMatches(replaced(name, "\\t", "\t"), R"((?:\\r|\r)?(?:\\n|\n)|\\r|\r)", "\n");
}

std::string separatorName(const std::string& separator) {
    return separator.size() == 1 && contains(namedSeparators, separator)
               ? separatorNames.at(namedSeparators.find(separator))
               : replaced(replaced(separator, "\t", "\\t"), "\n", "\\n");
}

std::string guessSeparator(RowCursor cursor, ReadingNotes& notes) {
    const Texts sample = cursor.sample();
    if (sample.empty() || hasLabelledSides(sample)) {
        return sample.empty() ? "," : leadingLabels;
    }
    const Texts rows = withoutQuotedCells(sample);
    std::vector<SeparatorFit> fits = tableFits(rows);
    std::ranges::copy(typedFits(rows), std::back_inserter(fits));
    std::ranges::stable_sort(fits, std::greater(), &SeparatorFit::score);

    const SeparatorFit& best = fits.front();
    if (best.score < 0.5 && isParagraphsLike(cursor.rest(), R"(^[^\n]*\n[^\n]*$)")) {
        return "\n"; // Each side has a line.
    }
    // A few hyphens or signs in a column of single words are part of those words.
    const bool isWeak = best.separator == "-" || !isUsualSeparator(best.separator);
    if (best.score == 0 || (isWeak && best.score < 0.24)) {
        notes.doubt(Doubt::noSeparator);
        return ",";
    }
    const auto rival = std::ranges::find_if(fits, [&](const SeparatorFit& fit) {
        return !(isTypedMark(fit.separator) && isTypedMark(best.separator)) &&
               !contains(fit.separator, best.separator) && !contains(best.separator, fit.separator);
    });
    if (rival != fits.end() && rival->score > 0.85 * best.score) {
        notes.doubt(Doubt::twoSeparators,
                    {shownSeparator(best.separator), shownSeparator(rival->separator)});
    } else if (best.score < 0.4) {
        notes.doubt(Doubt::weakSeparator, {shownSeparator(best.separator)});
    }
    return best.separator;
}

std::string guessRowSeparator(std::string_view text, const std::optional<std::string>& separator) {
    const Texts lines = RowCursor(text).sample();
    if (separator.value_or("\t") == "\t" && hasPairsInParagraphs(text)) {
        return "\n\n";
    }
    const bool everyLineEndsARow = countMatching(lines, "^[^;]*;$") == std::ssize(lines);
    const bool fewLines = lines.size() == 1 || countOf(joined(lines), ";") > 20 * std::ssize(lines);
    if (!everyLineEndsARow && !fewLines) {
        return "\n";
    }
    // Quizlet offers a semicolon. Other signs must prove themselves on a text of one line.
    const Texts signs = commonSigns(withoutQuotedCells(lines));
    Texts rowSeparators = signs;
    std::ranges::stable_partition(rowSeparators,
                                  [](const std::string& sign) { return sign == ";"; });
    for (const std::string& rowSeparator : rowSeparators) {
        const bool mayEndRows = rowSeparator == ";" || (lines.size() == 1 && rowSeparator != "\t" &&
                                                        !isTypedMark(rowSeparator));
        for (const std::string& between : separator ? Texts{*separator} : signs) {
            if (mayEndRows && !contains(between, rowSeparator) &&
                splitsIntoPairs(text, rowSeparator, between)) {
                return rowSeparator;
            }
        }
    }
    return "\n";
}

} // namespace cardmatch
