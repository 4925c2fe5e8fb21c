#pragma once

#include "lesson.h"
#include "stored_form.h"

#include <string_view>

namespace cardmatch {

/// So many words fit in the 4,096 characters that SCORM 1.2 keeps for a learner.
inline constexpr std::size_t mostDigestWords = 290;

/// The progress without its rounds, a little rounded. It holds the words last answered.
[[nodiscard]] std::string digestOf(const Lesson& lesson);

/// Adds to what is known already. An empty text is a first visit.
[[nodiscard]] Parsed<Progress> parseDigest(std::string_view text, const Deck& deck,
                                           Progress progress = Progress());

} // namespace cardmatch
