#include "trouble.h"

#include "replay.h"

#include <algorithm>
#include <functional>

namespace cardmatch {
namespace {

struct PairTally {
    int pair = 0;
    int slips = 0;
    int turns = 0;
};

/// Every pair of the board, the most troublesome first.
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

std::vector<Pair> troublePairs(const Record& record) {
    std::vector<Pair> pairs;
    for (const PairTally& tally : rankedTallies(record)) {
        if (tally.slips > 0) {
            pairs.push_back(record.pairs[tally.pair]);
        }
    }
    return pairs;
}

std::optional<Setup> practiceAfter(const Record& record) {
    std::vector<Pair> pairs = troublePairs(record);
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
