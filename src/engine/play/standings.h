#pragma once

#include "record.h"

#include <span>
#include <vector>

namespace cardmatch {

/// Each seat's pairs after the flips of a record. A flip that breaks the rules counts for nothing.
[[nodiscard]] std::vector<int> pairsWonIn(const Record& record);

/// The seats with the most pairs, in order. More than one is a tie.
[[nodiscard]] std::vector<Seat> leadingSeats(std::span<const int> pairsWon);

} // namespace cardmatch
