#include "computer_player.h"

#include "hint.h"

#include <cassert>

namespace cardmatch {
namespace {

std::vector<Place> faceDownNeighbors(Place place, const Table& table) {
    const auto [row, column] = table.grid.cellOf(place);
    std::vector<Place> neighbors;
    for (const Cell cell : {Cell{row - 1, column}, Cell{row + 1, column}, Cell{row, column - 1},
                            Cell{row, column + 1}}) {
        if (const auto beside = table.grid.placeAt(cell); beside && table.canBePicked(*beside)) {
            neighbors.push_back(*beside);
        }
    }
    return neighbors;
}

/// What a player's dice are asked about.
enum Question : std::uint8_t { Choosing, Forgetting, Reaching };

Place anyFaceDown(const Table& table, Dice dice) {
    for (int attempt = 0;; ++attempt) {
        if (const Place place = dice.about(attempt).below(table.grid.places());
            table.canBePicked(place)) {
            return place;
        }
    }
}

/// The next card of a match that is certain.
std::optional<Place> certainCard(const Knowledge& knowledge) {
    const auto open = knowledge.open();
    return open ? knowledge.seenPartnerOf(*open) : knowledge.cardOfSeenPair();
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
    default:
        return std::nullopt;
    }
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

std::optional<Place> helpersCard(const Knowledge& knowledge, const Table& table) {
    int best = 0;
    for (Seat seat = 0; seat < table.seating.seats; ++seat) {
        best = std::max(best, seat == table.turn ? 0 : table.pairsWon[seat]);
    }
    const bool isAhead = table.hasRivals() && table.pairsWon[table.turn] - best >= helpersLead;
    return isAhead ? std::nullopt : certainCard(knowledge);
}

std::uint64_t playerSeed(std::uint32_t dealNumber, Seat seat) {
    return Dice(dealNumber).about(seat).bits();
}

ComputerPlayer::ComputerPlayer(Level level, const Table& start, std::uint64_t seed,
                               std::shared_ptr<SolverCache> solvers)
    : level_(level), dice_(seed), knowledge_(start),
      solvers_(solvers ? std::move(solvers) : std::make_shared<SolverCache>()) {}

Place ComputerPlayer::choose(const Table& table, bool hasHelper) const {
    assert(!table.isOver());
    if (const auto shown = hasHelper ? helpersCard(knowledge_, table) : std::nullopt) {
        return *shown;
    }
    const Dice choosing = dice_.about(Choosing).about(knowledge_.flips());
    if (level_ == Level::Random) {
        return anyFaceDown(table, choosing);
    }
    if (level_ == Level::Perfect) {
        const Place best = hintFor(knowledge_, table, *solvers_).place;
        return knowledge_.sightingAt(best) ? best : choosing.oneOf(knowledge_.unseen());
    }
    const auto memory = HumanMemory::of(level_);
    if (!memory) {
        const auto certain = certainCard(knowledge_);
        return certain ? *certain : choosing.oneOf(knowledge_.unseen());
    }
    const Knowledge recalled = memory->recall(knowledge_, dice_.about(Forgetting));
    const auto certain = certainCard(recalled);
    if (!certain) {
        return choosing.oneOf(recalled.unseen());
    }
    return recalled.open() ? memory->reachFor(*certain, table, choosing.about(Reaching)) : *certain;
}

} // namespace cardmatch
