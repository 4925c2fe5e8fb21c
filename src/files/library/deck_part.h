#pragma once

#include "deck.h"

// A part is some pairs of a deck, played under an id of their own. No library holds one.

namespace cardmatch {

/// `chosen` are the pairs of the part, under the title of the whole.
[[nodiscard]] Deck partOf(const std::string& wholeId, Deck chosen);
[[nodiscard]] bool isPartId(std::string_view id);

/// The id of the deck that a part is from. Any other id is its own answer.
[[nodiscard]] std::string wholeIdOf(const std::string& id);

} // namespace cardmatch
