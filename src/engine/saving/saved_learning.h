#pragma once

#include "round.h"
#include "stored_form.h"

#include <string_view>

namespace cardmatch {

// The formats are in docs/reference/files.md.

/// One line.
[[nodiscard]] std::string roundText(const Round& round);

/// A round that could not have been played is damaged.
[[nodiscard]] Parsed<Round> parseRound(std::string_view text);

/// A link has this after its address, then the packed JSON in Base64 for addresses, and a Z.
inline constexpr auto resultFragment = "#result-";

/// The JSON inside a result. It leaves out rounds that had none of the deck's pairs.
[[nodiscard]] std::string resultText(const Result& result);
[[nodiscard]] Parsed<Result> parseResult(std::string_view text, PlainText plain);

} // namespace cardmatch
