#pragma once

#include "card_face.h"
#include "rules.h"
#include "table.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace cardmatch {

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
