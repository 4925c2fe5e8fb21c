#pragma once

#include "deal.h"
#include "event.h"

#include <gmock/gmock.h>

#include <map>
#include <stdexcept>
#include <vector>

namespace cardmatch {

/// Guesses that win a deal without a miss.
inline std::vector<Guess> winningGuesses(const Deal& deal) {
    std::vector<Guess> guesses;
    std::map<MatchKey, Place> unpaired;
    for (Place place = 0; place < deal.grid.places(); ++place) {
        if (const auto partner = unpaired.extract(deal.cards[place].key)) {
            guesses.push_back({partner.mapped(), place});
        } else {
            unpaired[deal.cards[place].key] = place;
        }
    }
    return guesses;
}

/// A miss that leaves the first of the winningGuesses() free to be played.
inline Guess missingGuess(const Deal& deal) {
    const auto pairs = winningGuesses(deal);
    const Place first = pairs.at(1).first;
    for (std::size_t other = 2; other < pairs.size(); ++other) {
        if (deal.cards[pairs[other].first].key != deal.cards[first].key) {
            return {first, pairs[other].first};
        }
    }
    throw std::logic_error("this deal has too few kinds of card");
}

/// Matches events of exactly these kinds, in this order.
template <typename... Kinds>
auto areEvents() {
    return testing::ElementsAre(testing::VariantWith<Kinds>(testing::_)...);
}

} // namespace cardmatch
