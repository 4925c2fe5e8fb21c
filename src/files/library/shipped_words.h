#pragma once

#include "deck.h"

namespace cardmatch {

/// The deck with its title and the names of its pictures in the application's language. What its
/// cards show stays, so a deal is the same in every language.
[[nodiscard]] Deck translatedShippedDeck(Deck deck);

} // namespace cardmatch
