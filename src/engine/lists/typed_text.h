#pragma once

#include "table_text.h"

namespace cardmatch {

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
