#include "computer_player.h"

#include "hint.h"
#include "human_memory.h"

#include <cassert>

namespace cardmatch {
namespace {

/// What a player's dice are asked about.
enum Question : std::uint8_t { Choosing, Forgetting, Reaching };

Place anyFaceDown(const Table& table, Dice dice) {
    for (int attempt = 0;; ++attempt) {
        if (const Place place = dice.about(attempt).below(table.grid.places());
            table.isFaceDown(place)) {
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

std::uint64_t playerSeed(std::uint32_t dealNumber, Seat seat) {
    return Dice(dealNumber).about(seat).bits();
}

ComputerPlayer::ComputerPlayer(Level level, const Table& start, std::uint64_t seed,
                               std::shared_ptr<SolverCache> solvers)
    : level_(level), dice_(seed), knowledge_(start),
      solvers_(solvers ? std::move(solvers) : std::make_shared<SolverCache>()) {}

Place ComputerPlayer::choose(const Table& table) const {
    assert(!table.isOver());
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
