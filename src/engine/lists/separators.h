#pragma once

#include "sheet.h"

namespace cardmatch {

// How text is split into rows and cells. Tables and typed lines each have their own source file.

/// Walks through a text's rows without copying them.
class RowCursor {
public:
    explicit RowCursor(std::string_view text, std::string_view rowSeparator = "\n")
        : rest_(text), separator_(rowSeparator) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] int number() const { return number_; } ///< Of the row taken last, from 1.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    std::string_view take();

    /// The next rows that are not blank: enough to judge a list by.
    [[nodiscard]] Texts sample() const;

private:
    std::string_view rest_;
    std::string_view separator_;
    int number_ = 0;
};

/// Separators that stand for a pattern, and not for their own letters.
inline constexpr auto anyTypedMark = "typed";
inline constexpr auto runOfSpaces = "spaces";
inline constexpr auto closingBrackets = "brackets";
inline constexpr auto leadingLabels = "labels";

/// A separator as people can read it and ListOptions accepts it: "tab" for a tab, and so on.
[[nodiscard]] std::string separatorName(const std::string& separator);
[[nodiscard]] std::string separatorNamed(const std::string& name);

/// The names that are worth offering in a menu.
[[nodiscard]] inline Texts usualSeparators() {
    return split("tab comma semicolon typed pipe space spaces newline brackets labels", " ");
}
[[nodiscard]] inline Texts usualRowSeparators() {
    return {"newline", "\\n\\n", "semicolon"};
}

/// What stands between the sides, judged by the first rows.
[[nodiscard]] std::string guessSeparator(RowCursor cursor, ReadingNotes& notes);

/// What stands between the rows: a new line, unless the text clearly uses something else.
[[nodiscard]] std::string guessRowSeparator(std::string_view text,
                                            const std::optional<std::string>& separator);

/// Splits at every separator, without regard to quotes.
[[nodiscard]] Texts splitPlainly(std::string_view row, std::string_view separator);

/// The rows with every quoted cell, which may span lines and hide separators, reduced to a letter.
[[nodiscard]] Texts withoutQuotedCells(const Texts& rows);

enum class Quoting { Csv, None, Unknown };

/// Reads rows whose cells are set apart by one separator: CSV, TSV and Quizlet's exports.
void readTableText(RowCursor cursor, const std::string& separator, Quoting quoting, Sheet& sheet);

/// The share of rows in which the separator is used as programs do, with no space after it.
[[nodiscard]] double tightShare(const Texts& rows, const std::string& separator);

/// Whether this separator is one that people type between two sides: a dash, =, :, an arrow, a run
/// of spaces or anyTypedMark.
[[nodiscard]] bool isTypedMark(const std::string& separator);

/// Whether most rows start with a bullet, or with numbers that count up.
[[nodiscard]] bool hasListMarkers(const Texts& rows);

struct SeparatorFit {
    std::string separator;
    double score = 0; ///< From 0 to 1: the share of rows that it splits, less if it is a weak sign.
};

/// How well each typed mark would serve.
[[nodiscard]] std::vector<SeparatorFit> typedFits(const Texts& rows);

/// Splits each row once, and drops bullets and numbering. The separator may also be plain text.
/// With `mixed`, a row that lacks it is split at any other typed mark. Tells whether one was.
bool readTypedText(RowCursor cursor, const std::string& separator, bool mixed, Sheet& sheet);

/// Whether lines take turns to start with two labels, such as "Q:" and "A:".
[[nodiscard]] bool hasLabelledSides(const Texts& rows);

/// Pairs each line that has the first label with the next that has the second. A side may run on
/// over further lines.
void readLabelledText(RowCursor cursor, Sheet& sheet);

} // namespace cardmatch
