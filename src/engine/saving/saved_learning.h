#pragma once

#include "round.h"
#include "stored_form.h"

#include <string_view>

namespace cardmatch {

// The formats are in docs/files.md.

/// One line.
[[nodiscard]] std::string roundText(const Round& round);

/// A round that could not have been played is damaged.
[[nodiscard]] Parsed<Round> parseRound(std::string_view text);

/// The JSON inside a result file. It leaves out rounds that had none of the deck's pairs, and of a
/// large deck the pairs that were in no round.
[[nodiscard]] std::string resultText(const Result& result);
[[nodiscard]] Parsed<Result> parseResult(std::string_view text, PlainText plain);

} // namespace cardmatch
