#pragma once

#include "deck.h"

#include <QString>

namespace cardmatch {

/// A title or a spoken name of a shipped deck, in the application's language.
[[nodiscard]] QString translatedShippedWord(const QString& word);

/// The deck with its title and the names of its pictures in the application's language. What its
/// cards show stays, so a deal is the same in every language.
[[nodiscard]] Deck translatedShippedDeck(Deck deck);

} // namespace cardmatch
