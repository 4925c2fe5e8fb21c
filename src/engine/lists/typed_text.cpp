#include "columns.h"
#include "list_host.h"
#include "separators.h"

namespace cardmatch {
namespace {

/// One way to set two sides apart.
struct Mark {
    std::string separator;
    std::string clear;  ///< The pattern for where it can hardly be anything else.
    std::string likely; ///< For where it may also be a hyphen, a minus or the like.
    double weight = 1;
    bool mixes = true; ///< Whether it may serve a few rows of a list that uses another.
};

/// The strongest come first: in `5 - 3 = 2` and `12 : 4 = 3`, the sides meet at the equals sign.
const std::vector<Mark>& typedMarks() {
    constexpr auto lastBracket = R"((?:\s\(|（)(?=[^()（）]+[)）]$))";
    static const std::vector<Mark> marks{
        {"->", R"(\s(?:<?[-=]{1,2}>|[→⇒↔⇔⟶➔➜])\s)", "<?[-=]{1,2}>|[→⇒↔⇔⟶➔➜]", 0.88},
        {"=", R"(\s[=＝]\s)", "(?<![<>=!])[=＝](?![>=])", 0.87},
        {" - ", R"((?<!\d)\s(?:--?|[–—―])\s|\s(?:--?|[–—―])\s(?!\d))",
         R"(\s[-–—―−]\s|(?<!\d)[–—―]|[–—―](?!\d)|--|(?<=\S)-\s|\s-(?=\D))", 0.85},
        {":", R"(:\s|：)", R"((?<!\d):(?!//|:)(?<!::)|(?<=\d):(?![\d:]))", 0.75},
        {runOfSpaces, "\\s{2,}|\u3000", R"(\t)", 0.6, false},
        {closingBrackets, lastBracket, lastBracket, 0.46, false},
        {"-", R"(\s[-–—]\s)", "[-–—]", 0.45, false}};
    return marks;
}

const Mark* markFor(const std::string& separator) {
    const auto found = std::ranges::find(typedMarks(), separator, &Mark::separator);
    return found == typedMarks().end() ? nullptr : &*found;
}

struct Split {
    Texts sides;
    const Mark* mark = nullptr;
    bool clear = false;
    bool repeated = false; ///< The second side has the mark again.
};

std::optional<Split> splitAt(std::string_view row, const Mark& mark, bool clear) {
    const std::string& pattern = clear ? mark.clear : mark.likely;
    // The first character belongs to the first side.
    const auto match = firstMatch(row, "(?<!^)(?:" + pattern + ')');
    if (!match || match->end() == row.size()) {
        return std::nullopt;
    }
    std::string_view second = row.substr(match->end());
    second = mark.separator == closingBrackets ? leftOf(second, lengthOf(second) - 1) : second;
    return Split{{std::string(row.substr(0, match->start)), std::string(second)},
                 &mark,
                 clear,
                 matches(second, pattern)};
}

/// At the first of these marks that is clear, or else at the first that is likely.
std::optional<Split> splitRow(std::string_view row, std::span<const Mark> marks) {
    for (const bool clear : {true, false}) {
        for (const Mark& mark : marks) {
            if (auto split = splitAt(row, mark, clear)) {
                return split;
            }
        }
    }
    return std::nullopt;
}

constexpr auto listMarker =
    "^\\s*(?:[•‣◦▪●○■\uF0B7]"
    R"(\s*|[-–—*·+]\s+|-(?=\p{Lu}\p{Ll})|\(?(\d{1,6})(?:[.):]\s+|[.)、](?=\D)))"
    R"(|(\d{1,6})\s[-–]\s(?=\D.*\s[-–=]\s))(?=[^\s=–-]|-\S))";

std::string commonestMark(const Texts& rows) {
    const auto scoreOf = [](const SeparatorFit& fit) {
        return markFor(fit.separator)->mixes ? fit.score : -1;
    };
    return std::ranges::max(typedFits(rows), {}, scoreOf).separator;
}

/// Splits the rows of one list.
class TypedRows {
public:
    TypedRows(const Texts& sample, const std::string& separator, bool mixed)
        : marker_(hasListMarkers(sample) ? listMarker : "") {
        // Where most bullets touch a capital, one that touches a small letter starts no suffix.
        if (!marker_.empty() && 2 * countMatching(sample, R"(^\s*-\p{Lu})") > std::ssize(sample)) {
            marker_ += R"(|^-(?=\p{L}))";
        }
        const Mark* const known = markFor(separator);
        marks_.push_back(known ? *known
                               : Mark{separator, literally(separator), literally(separator)});
        if (mixed) {
            std::ranges::copy_if(typedMarks(), std::back_inserter(marks_),
                                 [&](const Mark& mark) { return mark.mixes && &mark != known; });
            marks_.push_back({"\t", "\t", "\t"});
        }
    }

    [[nodiscard]] bool isMain(const std::optional<Split>& split) const {
        return split && split->mark == marks_.data();
    }

    /// In a list of "dog:perro", a space after a later colon does not make that one the mark.
    void followHabitOf(const Texts& sample) {
        const auto tight = std::ranges::count_if(sample, [&](const std::string& row) {
            const auto found = split(row);
            return isMain(found) && !found->clear;
        });
        isTight_ = marks_.front().mixes && 4 * tight > 3 * std::ssize(sample);
    }

    [[nodiscard]] std::optional<Split> split(std::string_view row) const {
        row = trimmed(row);
        const auto marker = marker_.empty() ? std::nullopt : firstMatch(row, marker_);
        const std::string_view bare = row.substr(marker ? marker->end() : 0);
        auto split = splitRow(bare, marks_);
        if (isTight_ && isMain(split)) {
            const auto first = splitAt(bare, marks_.front(), false);
            split = first && first->sides[0].size() < split->sides[0].size() ? first : split;
        }
        // "dog -" lacks a side, but "1: one" has not been numbered.
        return split || !marker || !matches(row, R"(^\d)")
                   ? split
                   : splitRow(row, std::span(marks_).first(1));
    }

private:
    std::string marker_;
    bool isTight_ = false;
    std::vector<Mark> marks_;
};

/// The label in lower case, if the line has one, and the rest.
std::pair<std::string, std::string> labelAndText(const std::string& row) {
    const auto match = firstMatch(row, R"(^\s*(\p{L}{1,20}) ?\d*(?::\s|:$|：))");
    return {match ? listHost().plain(match->groups[1]) : "", row.substr(match ? match->end() : 0)};
}

Texts labelsOf(const Texts& rows) {
    Texts labels;
    for (const std::string& row : rows) {
        labels.push_back(labelAndText(row).first);
    }
    std::erase(labels, "");
    return labels;
}

/// The two commonest labels, in the order of the sides. There may be fewer.
Texts sideLabelsAmong(const Texts& labels) {
    Texts sides = commonest(labels, 2);
    std::ranges::sort(sides, {},
                      [&](const std::string& label) { return std::ranges::find(labels, label); });
    return sides;
}

/// A rule, the word with which note programs close a card, or an empty line after some answer.
bool endsCard(const std::string& row, const std::string& answer) {
    return (row.empty() && !trimmed(answer).empty()) || row == "END" || row.starts_with("---");
}

} // namespace

bool isTypedMark(const std::string& separator) {
    return separator == anyTypedMark || markFor(separator) != nullptr;
}

bool hasListMarkers(const Texts& rows) {
    std::size_t markers = 0;
    int previous = 0;
    for (const std::string& row : rows) {
        if (const auto marker = firstMatch(row, listMarker)) {
            const std::string digits = marker->groups[1] + marker->groups[2];
            const int number = wholeNumberOf(digits).value_or(0);
            markers += digits.empty() || number == previous + 1 ? 1 : 0;
            previous = number;
        }
    }
    return markers >= 2 && 2 * markers >= rows.size();
}

std::vector<SeparatorFit> typedFits(const Texts& rows) {
    std::vector<SeparatorFit> fits;
    for (const Mark& mark : typedMarks()) {
        const TypedRows typed(rows, mark.separator, mark.mixes);
        double score = 0;
        for (const std::string& row : rows) {
            if (const auto split = typed.split(row)) {
                score += (typed.isMain(split) ? 1 : 0.6) *
                         std::min(mark.weight, split->mark->weight) * (split->clear ? 1 : 0.8) *
                         (split->repeated ? 0.9 : 1);
            }
        }
        fits.push_back(
            {mark.separator, rows.empty() ? 0 : score / static_cast<double>(rows.size())});
    }
    return fits;
}

bool readTypedText(RowCursor cursor, const std::string& separator, bool mixed, Sheet& sheet) {
    const Texts sample = cursor.sample();
    TypedRows typed(sample, separator == anyTypedMark ? commonestMark(sample) : separator, mixed);
    typed.followHabitOf(sample);
    const auto splitByMain = std::ranges::count_if(
        sample, [&](const std::string& row) { return typed.isMain(typed.split(row)); });
    bool usedOthers = false;
    bool started = false;
    while (!cursor.atEnd() && !sheet.job().refusal) {
        const std::string row(trimmed(cursor.take()));
        const auto split = row.empty() ? std::nullopt : typed.split(row);
        // Above a list of dashes, "Week 3: animals" is a title.
        if (!split || (!started && !typed.isMain(split) && split->mark->separator == ":" &&
                       splitByMain >= std::max<std::ptrdiff_t>(2, std::ssize(sample) - 2))) {
            sheet.add(cursor.number(), {row});
            continue;
        }
        started = true;
        usedOthers = usedOthers || !typed.isMain(split);
        if (split->repeated) {
            sheet.notes.doubt(Doubt::repeatedMark, {excerpt(row)}, sheet.where(cursor.number()));
        }
        sheet.add(cursor.number(), split->sides);
    }
    return usedOthers;
}

bool hasLabelledSides(const Texts& rows) {
    Texts labels = labelsOf(rows);
    const Texts sides = sideLabelsAmong(labels);
    const std::size_t others =
        std::erase_if(labels, [&](const std::string& label) { return !holds(sides, label); });
    const std::size_t turns = std::ranges::unique(labels).begin() - labels.begin();
    const bool areNames =
        sides.size() == 2 && (lengthOf(sides[0] + sides[1]) == 2 || namesColumns(sides));
    return areNames && turns >= 4 && 10 * turns >= 9 * labels.size() && others < turns &&
           6 * turns >= rows.size();
}

void readLabelledText(RowCursor cursor, Sheet& sheet) {
    const Texts sides = sideLabelsAmong(labelsOf(cursor.sample()));
    SheetRow open;
    const auto close = [&] { sheet.add(open.number, std::exchange(open.cells, {})); };
    while (!cursor.atEnd() && !sheet.job().refusal) {
        const std::string row(trimmed(cursor.take()));
        const auto [label, text] = labelAndText(row);
        const auto isSide = [&, &label = label](int side) {
            return !label.empty() && label == valueAt(sides, side);
        };
        if (isSide(0) || (open.cells.size() == 2 && endsCard(row, open.cells[1]))) {
            close();
        }
        if (isSide(0)) {
            open = {cursor.number(), {text}};
        } else if (isSide(1) && open.cells.size() == 1) {
            open.cells.push_back(text);
        } else if (!open.cells.empty()) {
            open.cells.back() += '\n' + row;
        } else {
            sheet.add(cursor.number(), {row}, Skip::unlabelled);
        }
    }
    close();
}

} // namespace cardmatch
