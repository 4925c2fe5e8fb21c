#pragma once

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

/// The face of a playing card: 0 to 51, by suit and then by rank. Stored games hold these numbers.
[[nodiscard]] Face faceOf(PlayingCard card);
[[nodiscard]] PlayingCard playingCardOf(Face face);

/// Lays out a deck in the order that it is in.
[[nodiscard]] Deal layOut(const CardDeck& deck, const Rules& rules);

/// The layout that this number stands for, in this and every later release.
[[nodiscard]] Deal numberedDeal(const Rules& rules, DealNumber number);

[[nodiscard]] DealNumber randomDealNumber();

/// Nothing unless the text is a deal number in decimal digits.
[[nodiscard]] std::optional<DealNumber> parseDealNumber(std::string_view text);

} // namespace cardmatch
