#include "replay.h"

#include "computer_player.h"

#include <algorithm>
#include <utility>

namespace cardmatch {

Replay::Replay(const Record& record, const std::function<void(const Table&)>& afterFlip)
    : start(record.deal.grid), game(record.deal, record.setup.seating()) {
    if (record.firstLook) {
        game.showAll();
    }
    start = game.table();
    if (record.firstLook) {
        game.hideAll();
    }
    for (const Flip& flip : record.flips) {
        const Events events = game.flip(flip.place);
        if (const auto* card = findEvent<Turned>(events)) {
            turned.push_back(*card);
        }
        if (afterFlip) {
            afterFlip(game.table());
        }
        game.turnBack();
    }
}

Knowledge Replay::knowledge() const {
    Knowledge known(start);
    for (const Turned& card : turned) {
        known.observe(card);
    }
    return known;
}

std::optional<Face> Replay::faceSeenAt(Place place) const {
    const auto shown = std::ranges::find(turned, place, &Turned::place);
    const auto card = shown != turned.end() ? shown->card : start.spots.at(place).card;
    return card ? std::optional(card->face) : std::nullopt;
}

bool couldBePlayed(const Record& record) {
    const Setup& setup = record.setup;
    return setup.source.couldDeal(record.deal, record.pairs, setup.pairCount()) &&
           std::ranges::is_sorted(record.flips, {}, &Flip::at) &&
           Replay(record).turned.size() == record.flips.size();
}

Place computerChoice(const Record& record, std::shared_ptr<SolverCache> solvers) {
    const Replay replay(record);
    const Table& table = replay.game.table();
    ComputerPlayer player(*record.setup.players.at(table.turn).computer, replay.start,
                          playerSeed(record.setup.dealNumber, table.turn), std::move(solvers));
    for (const Turned& card : replay.turned) {
        player.observe(card);
    }
    return player.choose(table);
}

Review reviewOf(const Record& record, SolverCache& solvers) {
    const Replay replay(record);
    return reviewGame(replay.start, replay.turned, solvers);
}

} // namespace cardmatch
