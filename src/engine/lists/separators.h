#pragma once

#include "table_text.h"

namespace cardmatch {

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

} // namespace cardmatch
