#pragma once

#include "records.h"

namespace cardmatch {

struct SeparatorGuess {
    QString separator;
    QString doubt; ///< Empty if there is none.
};

/// What stands between the sides, judged by the first rows.
[[nodiscard]] SeparatorGuess guessSeparator(RowCursor cursor);

/// What stands between the rows: a new line, unless the text clearly uses something else.
[[nodiscard]] QString guessRowSeparator(QStringView text, const std::optional<QString>& separator);

} // namespace cardmatch
