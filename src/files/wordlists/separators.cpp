#include "separators.h"

#include "labelled_text.h"
#include "typed_text.h"
#include "word_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace cardmatch {
namespace {

struct NamedSeparator {
    QStringView name;
    QStringView text;
};

constexpr std::array<NamedSeparator, 7> namedSeparators{{{u"tab", u"\t"},
                                                         {u"comma", u","},
                                                         {u"semicolon", u";"},
                                                         {u"colon", u":"},
                                                         {u"pipe", u"|"},
                                                         {u"space", u" "},
                                                         {u"newline", u"\n"}}};

/// The rows with every quoted cell, which may span lines and hide separators, reduced to a letter.
QStringList withoutQuotedCells(const QStringList& rows) {
    static const QRegularExpression quotedCell(
        R"((?<=^|[,;|\t\n]) *"(?:[^"]++|"")++" *(?=$|[,;|\t\n]))");
    return rows.join(u'\n').replace(quotedCell, "q").split(u'\n');
}

/// Runs of signs that could be someone's own separator, the commonest first.
QStringList commonSigns(const QString& text) {
    static const QRegularExpression run(
        R"(\t|(?<= )[-/>](?= )|>>++|[^\p{L}\p{M}\p{N}\s"'’.!?¿¡()<>[\]{}+\x{200C}\x{200D}-]++|--++)");
    std::map<QString, int> counts;
    for (const QRegularExpressionMatch& match : run.globalMatch(text)) {
        const bool isSpaced = match.captured() == "-";
        ++counts[isSpaced ? " - " : match.captured()];
    }
    QStringList signs;
    for (const auto& [sign, count] : counts) {
        signs.append(sign);
    }
    std::ranges::stable_sort(signs, std::greater(), [&](const QString& s) { return counts[s]; });
    return signs.mid(0, 4);
}

/// The share of rows that have two cells or more, less for those of an unusual width.
double tableCoverage(const QStringList& rows, const QString& separator) {
    std::map<qsizetype, double> widths;
    double covered = 0;
    for (const QString& row : rows) {
        const SheetRow split{.cells = splitPlainly(row, separator)};
        if (split.cells.size() >= 2) {
            const double worth = split.filledCells() >= 2 ? 1 : 0.5;
            widths[split.cells.size()] += worth;
            covered += worth;
        }
    }
    double regular = 0;
    for (const auto& [width, worth] : widths) {
        regular = std::max(regular, worth);
    }
    return (0.85 * covered + 0.15 * regular) / static_cast<double>(rows.size());
}

double shareMatching(const QStringList& rows, const QRegularExpression& pattern) {
    return static_cast<double>(rows.filter(pattern).size()) / static_cast<double>(rows.size());
}

std::vector<TypedFit> tableFits(const QStringList& rows) {
    // A word processor puts a tab after each number or bullet of a list.
    static const QRegularExpression tabAfterMarker(R"(^\s*(?:\d+[.)]|[^\w\s])\t[^\t]*$)");
    static const QRegularExpression indented(R"(^\t+[^\t]*$|^[^\t]*\t+$)");
    static const QRegularExpression decimalCommasOnly(R"(^(?:[^,]|(?<=\d),(?=\d))*+$)");
    static const QRegularExpression hasClearMark(R"( = |\D - | - \D|: )");
    static const QRegularExpression twoWords(R"(^\s*\S+ \S+\s*$)");

    std::vector<TypedFit> fits;
    const auto add = [&](const QString& separator, double weight) {
        fits.push_back({separator, weight * tableCoverage(rows, separator)});
    };
    const auto between = [&](const QString& separator, double loose, double tight) {
        return loose + (tight - loose) * tightShare(rows, separator);
    };
    const bool numbersOnly =
        shareMatching(rows, decimalCommasOnly) == 1 && shareMatching(rows, hasClearMark) > 0.5;
    const bool decorates =
        shareMatching(rows, tabAfterMarker) + shareMatching(rows, indented) > 0.5;
    add("\t", decorates ? 0.5 : 1.3);
    add(";", between(";", 0.74, 1.05));
    add(",", numbersOnly ? 0.5 : between(",", 0.7, 0.95));
    add("|", 1);
    for (const QString& sign : commonSigns(rows.join(u'\n'))) {
        if (!isTypedMark(sign) && !QStringView(u"\t;,|").contains(sign)) {
            const bool doubled = sign.size() > 1 && sign.count(sign[0]) == sign.size();
            add(sign, doubled && sign[0] != u',' && sign[0] != u';' && sign[0] != u'|' ? 0.8 : 0.5);
        }
    }
    if (rows.size() >= 2 && shareMatching(rows, twoWords) >= 0.75) {
        add(" ", 0.35);
    }
    return fits;
}

/// Whether the text is paragraphs of two lines each.
bool hasSidesOnTwoLines(QStringView text) {
    const QStringList blocks = sampleRows(RowCursor(text, u"\n\n"));
    return blocks.size() >= 2 && std::ranges::all_of(blocks, [](const QString& block) {
               return block.trimmed().count(u'\n') == 1;
           });
}

/// Whether each paragraph is one pair with a tab in its first line, and some run on. Quizlet writes
/// cards of several lines so, without quotes.
bool hasPairsInParagraphs(QStringView text) {
    const QStringList blocks = sampleRows(RowCursor(text, u"\n\n"));
    const auto isPair = [](const QString& block) {
        return block.count(u'\t') == 1 && block.trimmed().section(u'\n', 0, 0).contains(u'\t') &&
               !block.contains("\t\"");
    };
    const auto runsOn = [](const QString& block) { return block.trimmed().contains(u'\n'); };
    return blocks.size() >= 2 && std::ranges::all_of(blocks, isPair) &&
           std::ranges::any_of(blocks, runsOn);
}

QString shownSeparator(const QString& separator) {
    return separator.trimmed().isEmpty() ? separatorName(separator) : separator.trimmed();
}

/// Whether nearly every row that this row separator gives has two sides.
bool splitsIntoPairs(QStringView text, const QString& rowSeparator, const QString& separator) {
    const QStringList rows = sampleRows(RowCursor(text, rowSeparator));
    const auto pairs = std::ranges::count_if(rows, [&](const QString& row) {
        const QStringList cells = splitPlainly(row, separator);
        return cells.size() >= 2 && !cells[0].isEmpty() && !cells[1].isEmpty();
    });
    // In "red, green;rot, grün" the commas are punctuation.
    const bool isPunctuation = separator == "," && tightShare(rows, separator) == 0 &&
                               rows.size() == 2 && !rows.last().front().isSpace();
    return pairs >= 2 && 4 * pairs >= 3 * rows.size() && !isPunctuation;
}

} // namespace

QString separatorNamed(const QString& name) {
    for (const NamedSeparator& known : namedSeparators) {
        if (name.compare(known.name, Qt::CaseInsensitive) == 0) {
            return known.text.toString();
        }
    }
    QString text = name;
    text.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r");
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString separatorName(const QString& separator) {
    for (const NamedSeparator& known : namedSeparators) {
        if (separator == known.text) {
            return known.name.toString();
        }
    }
    return QString(separator).replace("\t", "\\t").replace("\n", "\\n");
}

SeparatorGuess guessSeparator(RowCursor cursor) {
    const QStringList sample = sampleRows(cursor);
    if (sample.isEmpty()) {
        return {.separator = ","};
    }
    if (hasLabelledSides(sample)) {
        return {.separator = leadingLabels.toString()};
    }
    const QStringList rows = withoutQuotedCells(sample);
    std::vector<TypedFit> fits = tableFits(rows);
    std::ranges::copy(typedFits(rows), std::back_inserter(fits));
    std::ranges::stable_sort(fits, std::greater(), &TypedFit::score);

    const TypedFit& best = fits.front();
    if (best.score < 0.5 && hasSidesOnTwoLines(cursor.rest())) {
        return {.separator = "\n"};
    }
    // A few hyphens or signs in a column of single words are part of those words.
    const bool isWeak =
        best.separator == "-" || best.separator == " " ||
        !(isTypedMark(best.separator) || QStringView(u"\t;,|").contains(best.separator));
    if (best.score == 0 || (isWeak && best.score < 0.24)) {
        return {",", ListMessages::tr("Nothing was found that separates two sides. Write each pair "
                                      "like “dog - perro”, or give the separator (--separator).")};
    }
    const auto rival = std::ranges::find_if(fits, [&](const TypedFit& fit) {
        return fit.separator != best.separator &&
               !(isTypedMark(fit.separator) && isTypedMark(best.separator)) &&
               !fit.separator.contains(best.separator) && !best.separator.contains(fit.separator);
    });
    if (rival != fits.end() && rival->score > 0.85 * best.score) {
        return {best.separator,
                ListMessages::tr("Both “%1” and “%2” could separate the sides, and “%1” was used. "
                                 "Give the separator (--separator) to settle it.")
                    .arg(shownSeparator(best.separator), shownSeparator(rival->separator))};
    }
    if (best.score < 0.4) {
        return {best.separator,
                ListMessages::tr("It is unclear what separates the sides, and “%1” was used. Give "
                                 "the separator (--separator) to settle it.")
                    .arg(shownSeparator(best.separator))};
    }
    return {.separator = best.separator};
}

QString guessRowSeparator(QStringView text, const std::optional<QString>& separator) {
    const QStringList lines = sampleRows(RowCursor(text, u"\n"));
    if (lines.isEmpty()) {
        return "\n";
    }
    if (separator.value_or("\t") == "\t" && hasPairsInParagraphs(text)) {
        return "\n\n";
    }
    const bool everyLineEndsARow = std::ranges::all_of(
        lines, [](const QString& line) { return line.endsWith(u';') && line.count(u';') == 1; });
    const bool fewLines = lines.size() == 1 || lines.join(u' ').count(u';') > 20 * lines.size();
    if (!everyLineEndsARow && !fewLines) {
        return "\n";
    }
    // Quizlet offers a semicolon. Other signs must prove themselves on a text of one line.
    const QStringList signs = commonSigns(withoutQuotedCells(lines).join(u'\n'));
    QStringList rowSeparators = lines.size() == 1 ? signs : signs.filter(QRegularExpression("^;$"));
    std::ranges::stable_partition(rowSeparators, [](const QString& sign) { return sign == ";"; });
    for (const QString& rowSeparator : rowSeparators) {
        for (const QString& between : separator ? QStringList{*separator} : signs) {
            if (!between.contains(rowSeparator) && rowSeparator != "\t" &&
                !isTypedMark(rowSeparator) && splitsIntoPairs(text, rowSeparator, between)) {
                return rowSeparator;
            }
        }
    }
    return "\n";
}

} // namespace cardmatch
