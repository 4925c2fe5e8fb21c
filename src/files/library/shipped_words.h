#pragma once

#include "deck.h"

#include <QString>

namespace cardmatch {

/// Every title and spoken name of the shipped decks, in English.
[[nodiscard]] std::span<const char* const> shippedWords();

/// One of those in the application's language.
[[nodiscard]] QString translatedShippedWord(const QString& word);

/// The deck with its title and the names of its pictures in the application's language. What its
/// cards show stays, so a deal is the same in every language.
[[nodiscard]] Deck translatedShippedDeck(Deck deck);

} // namespace cardmatch
