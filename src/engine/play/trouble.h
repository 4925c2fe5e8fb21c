#pragma once

#include "record.h"

namespace cardmatch {

/// The pairs of a game with a deck that people forgot or mixed up, the most often missed first.
/// A board of identical pictures has none, since there is nothing to learn.
///
/// A miss counts against the pair of its first card if the partner had been shown, and against the
/// pair of its second card if that card had. Exploring costs nothing, nor does a computer's miss.
[[nodiscard]] std::vector<Pair> troublePairs(const Record& record);

/// A new deal of just those pairs, or nothing if there are none. A board needs two, so a single
/// one is joined by the pair that was turned most.
[[nodiscard]] std::optional<Setup> practiceAfter(const Record& record);

} // namespace cardmatch
