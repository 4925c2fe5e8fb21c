#pragma once

#include "dice.h"
#include "knowledge.h"
#include "level.h"

namespace cardmatch {

/// A memory that fails as a person's does. It is the same on every board.
struct HumanMemory {
    /// The strain at which half of the cards are forgotten. The strain on a card is the guesses
    /// since it was shown, times 20 more than the number of cards shown.
    int span = 0;

    /// How often it reaches for a neighbor of a partner that it remembers.
    int slipPercent = 0;

    /// Nothing for a level that remembers everything, or nothing.
    [[nodiscard]] static std::optional<HumanMemory> of(Level level);

    /// What is left of the knowledge. With the same dice, a forgotten card stays forgotten until it
    /// is shown again.
    [[nodiscard]] Knowledge recall(const Knowledge& knowledge, Dice dice) const;

    /// Where the hand lands that reaches for a card: on it, or on a face-down card beside it.
    [[nodiscard]] Place reachFor(Place place, const Table& table, Dice dice) const;
};

} // namespace cardmatch
