#pragma once

#include "card_deck.h"
#include "card_face.h"
#include "table.h"

#include <limits>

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

/// From 1 to highestDealNumber.
using DealNumber = std::uint32_t;
inline constexpr DealNumber highestDealNumber = std::numeric_limits<DealNumber>::max();

/// Where every card lies.
struct Deal {
    Grid grid;
    std::vector<Card> cards; ///< By place.

    friend bool operator==(const Deal&, const Deal&) = default;
};

/// Lays out a deck in the order that it is in.
[[nodiscard]] Deal layOut(const CardDeck& deck, const Rules& rules);

/// The layout that this number stands for, in this and every later release. A board of fewer pairs
/// takes them from the top of the unshuffled deck.
[[nodiscard]] Deal numberedDeal(const Rules& rules, DealNumber number,
                                std::optional<int> pairs = std::nullopt);

[[nodiscard]] DealNumber randomDealNumber();

/// Nothing unless the text is a deal number in decimal digits.
[[nodiscard]] std::optional<DealNumber> parseDealNumber(std::string_view text);

} // namespace cardmatch
