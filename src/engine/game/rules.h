#pragma once

#include "card_deck.h"

#include <span>
#include <string_view>

namespace cardmatch {

enum class MatchBy { Rank, RankAndColor, RankAndSuit };

inline constexpr int fewestPairs = 2;

/// A game with playing cards, as data.
struct Rules {
    std::string_view name; ///< As typed after --game, and as stored.
    CardDeck deck;         ///< Unshuffled, with the two cards of each pair next to each other.
    int rows = 0;
    MatchBy matchBy = MatchBy::Rank;
    bool matchesLeave = false;

    [[nodiscard]] int pairs() const { return static_cast<int>(deck.size() / 2); }
};

/// Every game on offer, the default first.
[[nodiscard]] std::span<const Rules> allRules();

/// Null if no game has this name.
[[nodiscard]] const Rules* findRules(std::string_view name);

[[nodiscard]] const Rules& classicRules();
[[nodiscard]] const Rules& pinochleRules();

} // namespace cardmatch
