#include "replay.h"

#include "computer_player.h"

namespace cardmatch {
namespace {

struct PairTally {
    int pair = 0;
    int slips = 0;
    int turns = 0;
};

/// Every pair of the board, the most often missed first.
std::vector<PairTally> rankedTallies(const Record& record) {
    if (std::ranges::none_of(record.pairs, isWord)) {
        return {};
    }
    std::vector<PairTally> tallies(record.pairs.size());
    for (int pair = 0; pair < std::ssize(tallies); ++pair) {
        tallies[pair].pair = pair;
    }
    std::vector<bool> shown(record.deal.cards.size(), record.firstLook); // By face.
    const std::vector<Turned> turned = Replay(record).turned;
    for (std::size_t index = 1; index < turned.size(); index += 2) {
        const Card first = turned[index - 1].card;
        const Card second = turned[index].card;
        if (first.key != second.key && !record.setup.isComputer(turned[index].by)) {
            const Face partner = first.face ^ 1;
            tallies[first.key].slips += shown[partner] ? 1 : 0;
            tallies[second.key].slips += shown[second.face] ? 1 : 0;
        }
        for (const Card card : {first, second}) {
            shown[card.face] = true;
            ++tallies[card.key].turns;
        }
    }
    std::ranges::stable_sort(tallies, std::greater(), [](const PairTally& tally) {
        return std::pair(tally.slips, tally.turns);
    });
    return tallies;
}

} // namespace

Replay::Replay(const Record& record, const std::function<void(const Table&)>& afterFlip)
    : start(record.deal.grid), game(record.deal, record.setup.seating(), record.setup.isFaceUp) {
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
    return player.choose(table, record.setup.players.at(table.turn).hasHelper);
}

Review reviewOf(const Record& record, SolverCache& solvers) {
    const Replay replay(record);
    return reviewGame(replay.start, replay.turned, solvers);
}

std::vector<Pair> missedPairs(const Record& record) {
    std::vector<Pair> pairs;
    for (const PairTally& tally : rankedTallies(record)) {
        if (tally.slips > 0) {
            pairs.push_back(record.pairs[tally.pair]);
        }
    }
    return pairs;
}

std::optional<Setup> practiceAfter(const Record& record) {
    std::vector<Pair> pairs = missedPairs(record);
    if (pairs.empty()) {
        return std::nullopt;
    }
    if (pairs.size() == 1) {
        pairs.push_back(record.pairs[rankedTallies(record)[1].pair]);
    }
    Setup next = record.setup.rematch();
    next.practice = std::move(pairs);
    return next;
}

} // namespace cardmatch
