#pragma once

#include "table_text.h"

namespace cardmatch {

/// Separators that stand for a pattern, and not for their own letters.
inline constexpr QStringView anyTypedMark = u"typed";
inline constexpr QStringView runOfSpaces = u"spaces";
inline constexpr QStringView closingBrackets = u"brackets";
inline constexpr QStringView leadingLabels = u"labels";

/// The reverse of separatorName().
[[nodiscard]] QString separatorNamed(const QString& name);

struct SeparatorGuess {
    QString separator;
    QString doubt; ///< Empty if there is none.
};

/// What stands between the sides, judged by the first rows.
[[nodiscard]] SeparatorGuess guessSeparator(RowCursor cursor);

/// What stands between the rows: a new line, unless the text clearly uses something else.
[[nodiscard]] QString guessRowSeparator(QStringView text, const std::optional<QString>& separator);

} // namespace cardmatch
