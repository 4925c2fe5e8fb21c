#pragma once

#include "lesson.h"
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

/// So many words fit in the 4,096 characters that SCORM 1.2 keeps for a learner.
inline constexpr std::size_t mostDigestWords = 290;

/// The progress without its rounds, a little rounded. It holds the words last answered.
[[nodiscard]] std::string digestOf(const Lesson& lesson);

/// An empty text is a first visit.
[[nodiscard]] Parsed<Progress> parseDigest(std::string_view text, const Deck& deck);

} // namespace cardmatch
