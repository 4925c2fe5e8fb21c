#pragma once

#include "deck.h"
#include "stored_form.h"

#include <string_view>

namespace cardmatch {

struct SavedDeck {
    Deck deck;
    std::size_t pairCount = 0; ///< In the file, however many of them were asked for.
};

/// As the library and deck files hold it: see docs/reference/decks.md.
[[nodiscard]] std::string deckText(const Deck& deck);

/// With only the first `mostPairs`, since examining them is most of the cost.
[[nodiscard]] Parsed<SavedDeck> parseDeck(std::string_view text, PlainText plain,
                                          std::size_t mostPairs = SIZE_MAX);

/// The pairs alone. The ids of decks are made from these bytes, which therefore never change.
[[nodiscard]] std::string pairsText(std::span<const Pair> pairs);

/// The id of a new deck or of a page, from the 32 bytes of a SHA-256 hash.
[[nodiscard]] std::string idOfHash(std::string_view sha256);

/// The names of the files, each once.
[[nodiscard]] std::vector<std::string> usedPictures(std::span<const Pair> pairs);
[[nodiscard]] std::vector<std::string> usedSounds(std::span<const Pair> pairs);

/// Whether a deck or a prepared file could be called so. No such name leads out of a folder.
[[nodiscard]] bool isDeckId(std::string_view id);
[[nodiscard]] bool isPictureName(std::string_view name);
[[nodiscard]] bool isSoundName(std::string_view name);

/// Whether it has the letters and the length of a Voice::language.
[[nodiscard]] bool isLanguageTag(std::string_view tag);

} // namespace cardmatch
