#include "human_memory.h"

namespace cardmatch {
namespace {

std::vector<Place> faceDownNeighbors(Place place, const Table& table) {
    const auto [row, column] = table.grid.cellOf(place);
    std::vector<Place> neighbors;
    for (const Cell cell : {Cell{row - 1, column}, Cell{row + 1, column}, Cell{row, column - 1},
                            Cell{row, column + 1}}) {
        if (const auto beside = table.grid.placeAt(cell); beside && table.isFaceDown(*beside)) {
            neighbors.push_back(*beside);
        }
    }
    return neighbors;
}

} // namespace

std::optional<HumanMemory> HumanMemory::of(Level level) {
    switch (level) {
    case Level::Easy:
        return HumanMemory{.span = 40, .slipPercent = 25};
    case Level::Medium:
        return HumanMemory{.span = 160, .slipPercent = 12};
    case Level::Hard:
        return HumanMemory{.span = 500, .slipPercent = 5};
    case Level::Random:
    case Level::Greedy:
    case Level::Perfect:
        break;
    }
    return std::nullopt;
}

// A card is kept with the chance span² / (span² + strain²). Each showing gets one roll, which the
// growing strain overtakes once. Whole numbers keep that the same on every machine.
Knowledge HumanMemory::recall(const Knowledge& knowledge, Dice dice) const {
    constexpr int baseLoad = 20;
    constexpr int sides = 1 << 16;
    const std::int64_t hold = std::int64_t{span} * span;
    Knowledge recalled = knowledge;
    for (const Group& group : knowledge.groups()) {
        for (const Place place : group.seen()) {
            const int shownIn = knowledge.sightingAt(place)->guess;
            const std::int64_t age = knowledge.guess() - shownIn;
            const std::int64_t strain = age * (baseLoad + knowledge.cardsShown());
            const int roll = dice.about(place).about(shownIn).below(sides);
            if (roll >= sides * hold / (hold + strain * strain)) {
                recalled.forget(place);
            }
        }
    }
    return recalled;
}

Place HumanMemory::reachFor(Place place, const Table& table, Dice dice) const {
    if (dice.below(100) >= slipPercent) {
        return place;
    }
    const std::vector<Place> neighbors = faceDownNeighbors(place, table);
    return neighbors.empty() ? place : dice.about(place).oneOf(neighbors);
}

} // namespace cardmatch
