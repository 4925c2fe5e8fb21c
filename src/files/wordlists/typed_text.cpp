#include "typed_text.h"

#include "separators.h"

#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

QRegularExpression unicodePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// One way to set two sides apart.
struct Mark {
    QString separator;
    QRegularExpression clear;  ///< Where it can hardly be anything else.
    QRegularExpression likely; ///< Where it may also be a hyphen, a minus or the like.
    double weight = 1;
    bool mixes = true; ///< Whether it may serve a few rows of a list that uses another.
};

/// The strongest come first: in `5 - 3 = 2` and `12 : 4 = 3`, the sides meet at the equals sign.
const std::vector<Mark>& typedMarks() {
    const auto mark = [](const QString& separator, const char* clear, const char* likely,
                         double weight, bool mixes) {
        return Mark{separator, unicodePattern(clear), unicodePattern(likely), weight, mixes};
    };
    const char* const lastBracket = R"((?:\s\(|（)(?=[^()（）]++[)）]$))";
    static const std::vector<Mark> marks{
        mark("->", R"(\s(?:<?[-=]{1,2}>|[→⇒↔⇔⟶➔➜])\s)", "<?[-=]{1,2}>|[→⇒↔⇔⟶➔➜]", 0.88, true),
        mark("=", R"(\s[=＝]\s)", "(?<![<>=!])[=＝](?![>=])", 0.87, true),
        mark(" - ", R"((?<!\d)\s(?:--?|[–—―])\s|\s(?:--?|[–—―])\s(?!\d))",
             R"(\s[-–—―−]\s|(?<!\d)[–—―]|[–—―](?!\d)|--|(?<=\S)-\s|\s-(?=\D))", 0.85, true),
        mark(":", R"(:\s|：)", R"((?<!\d):(?!//|:)(?<!::)|(?<=\d):(?![\d:]))", 0.75, true),
        mark(runOfSpaces.toString(), R"(\s{2,}|\x{3000})", R"(\t)", 0.6, false),
        mark(closingBrackets.toString(), lastBracket, lastBracket, 0.46, false),
        mark("-", R"(\s[-–—]\s)", "[-–—]", 0.45, false)};
    return marks;
}

const Mark* markFor(const QString& separator) {
    const auto found = std::ranges::find(typedMarks(), separator, &Mark::separator);
    return found == typedMarks().end() ? nullptr : &*found;
}

struct Split {
    QStringList sides;
    const Mark* mark = nullptr;
    bool clear = false;
    bool repeated = false; ///< The second side has the mark again.
};

std::optional<Split> splitAt(const QString& row, const Mark& mark, bool clear) {
    const QRegularExpression& pattern = clear ? mark.clear : mark.likely;
    // The first character belongs to the first side. An emoji takes two units.
    const bool startsWide = !row.isEmpty() && row.front().isHighSurrogate();
    const QRegularExpressionMatch match = pattern.match(row, startsWide ? 2 : 1);
    if (!match.hasMatch() || match.capturedEnd() == row.size()) {
        return std::nullopt;
    }
    const QString second =
        row.mid(match.capturedEnd()).chopped(mark.separator == closingBrackets ? 1 : 0);
    return Split{{row.left(match.capturedStart()), second}, &mark, clear, second.contains(pattern)};
}

/// At the first of these marks that is clear, or else at the first that is likely.
std::optional<Split> splitRow(const QString& row, const std::vector<const Mark*>& marks) {
    for (const bool clear : {true, false}) {
        for (const Mark* mark : marks) {
            if (auto split = splitAt(row, *mark, clear)) {
                return split;
            }
        }
    }
    return std::nullopt;
}

QRegularExpressionMatch listMarker(const QString& row) {
    static const QRegularExpression marker = unicodePattern(
        R"(^\s*(?:[•‣◦▪●○■\x{F0B7}]\s*|[-–—*·+]\s+|-(?=\p{Lu}\p{Ll})|\(?(\d{1,6})(?:[.):]\s+|[.)、](?=\D))"
        R"()|(\d{1,6})\s[-–]\s(?=\D.*\s[-–=]\s))(?=[^\s=–-]|-\S))");
    return marker.match(row);
}

QString withoutMarker(const QString& row) {
    const QRegularExpressionMatch marker = listMarker(row);
    return marker.hasMatch() ? row.mid(marker.capturedEnd()) : row;
}

QString commonestMark(const QStringList& rows) {
    return std::ranges::max(
               typedFits(rows), {},
               [](const TypedFit& fit) { return markFor(fit.separator)->mixes ? fit.score : -1; })
        .separator;
}

/// Splits the rows of one list.
class TypedRows {
public:
    TypedRows(const QStringList& sample, const QString& separator, bool mixed)
        : marked_(hasListMarkers(sample)) {
        const QRegularExpression literal(QRegularExpression::escape(separator));
        literal_ = {separator, literal, literal};
        const Mark* const known = markFor(separator);
        marks_.push_back(known ? known : &literal_);
        if (mixed) {
            for (const Mark& mark : typedMarks()) {
                if (mark.mixes && &mark != known) {
                    marks_.push_back(&mark);
                }
            }
            marks_.push_back(&tab_);
        }
    }
    Q_DISABLE_COPY_MOVE(TypedRows)

    [[nodiscard]] bool isMain(const Mark* mark) const { return mark == marks_.front(); }

    /// In a list of "dog:perro", a space after a later colon does not make that one the mark.
    void followHabitOf(const QStringList& sample) {
        const auto tight = std::ranges::count_if(sample, [&](const QString& row) {
            const auto found = split(trimmedCell(row).toString());
            return found && isMain(found->mark) && !found->clear;
        });
        isTight_ = marks_.front()->mixes && 4 * tight > 3 * sample.size();
    }

    [[nodiscard]] std::optional<Split> split(const QString& row) const {
        const QString bare = marked_ ? withoutMarker(row) : row;
        // "dog -" lacks a side, but "1: one" has not been numbered.
        auto split = splitRow(bare, marks_);
        if (isTight_ && split && isMain(split->mark)) {
            const auto first = splitAt(bare, *split->mark, false);
            split = first && first->sides[0].size() < split->sides[0].size() ? first : split;
        }
        const bool hasNumber = !row.isEmpty() && row.front().isDigit();
        return split || !hasNumber ? split : splitRow(row, {marks_.front()});
    }

private:
    bool marked_;
    bool isTight_ = false;
    Mark literal_;
    Mark tab_{"\t", QRegularExpression("\t"), QRegularExpression("\t")};
    std::vector<const Mark*> marks_;
};

} // namespace

bool isTypedMark(const QString& separator) {
    return separator == anyTypedMark || markFor(separator) != nullptr;
}

bool hasListMarkers(const QStringList& rows) {
    qsizetype markers = 0;
    int previous = 0;
    for (const QString& row : rows) {
        if (const QRegularExpressionMatch marker = listMarker(row); marker.hasMatch()) {
            const QString digits = marker.captured(1) + marker.captured(2);
            markers += digits.isEmpty() || digits.toInt() == previous + 1 ? 1 : 0;
            previous = digits.toInt();
        }
    }
    return markers >= 2 && 2 * markers >= rows.size();
}

std::vector<TypedFit> typedFits(const QStringList& rows) {
    std::vector<TypedFit> fits;
    for (const Mark& mark : typedMarks()) {
        const TypedRows typed(rows, mark.separator, mark.mixes);
        double score = 0;
        for (const QString& row : rows) {
            const QString trimmed = trimmedCell(row).toString();
            if (const auto split = typed.split(trimmed)) {
                const double share = typed.isMain(split->mark) ? 1 : 0.6;
                score += share * std::min(mark.weight, split->mark->weight) *
                         (split->clear ? 1 : 0.8) * (split->repeated ? 0.9 : 1);
            }
        }
        fits.push_back(
            {mark.separator, rows.isEmpty() ? 0 : score / static_cast<double>(rows.size())});
    }
    return fits;
}

bool readTypedText(RowCursor cursor, const QString& separator, bool mixed, Sheet& sheet) {
    const QStringList sample = sampleRows(cursor);
    TypedRows typed(sample, separator == anyTypedMark ? commonestMark(sample) : separator, mixed);
    typed.followHabitOf(sample);
    const auto splitByMain = std::ranges::count_if(sample, [&](const QString& row) {
        const auto split = typed.split(trimmedCell(row).toString());
        return split && typed.isMain(split->mark);
    });
    bool usedOthers = false;
    bool doubted = false;
    bool started = false;
    while (!cursor.atEnd()) {
        const QString row = trimmedCell(cursor.take()).toString();
        if (row.isEmpty()) {
            continue;
        }
        const auto split = typed.split(row);
        // Above a list of dashes, "Week 3: animals" is a title.
        const bool isTitle = split && !started && !typed.isMain(split->mark) &&
                             split->mark->separator == ":" && splitByMain >= 2 &&
                             splitByMain >= sample.size() - 2;
        if (!split || isTitle) {
            sheet.add(cursor.number(), {row});
            continue;
        }
        started = true;
        usedOthers = usedOthers || !typed.isMain(split->mark);
        if (split->repeated && !std::exchange(doubted, true)) {
            sheet.findings.doubts.append(
                ListMessages::tr("“%1” in %2 could be split in more than one place, and was split "
                                 "at the first. Give the exact separator (--separator), or use one "
                                 "that the words do not contain.")
                    .arg(excerpt(row), sheet.where(cursor.number())));
        }
        sheet.add(cursor.number(), split->sides);
    }
    return usedOthers;
}

} // namespace cardmatch
