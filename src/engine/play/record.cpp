#include "record.h"

#include <algorithm>
#include <utility>

namespace cardmatch {

Record Record::dealt(const Setup& setup) {
    if (!setup.deck) {
        return {setup, numberedDeal(setup.rules(), setup.dealNumber, setup.pairs)};
    }
    const bool isPractice = !setup.practice.empty();
    DeckDeal dealt = isPractice
                         ? dealDeck({.pairs = setup.practice}, setup.dealNumber, setup.pairCount())
                         : dealDeck(setup.deck->whole(), setup.dealNumber, setup.pairCount());
    return {.setup = setup,
            .deal = std::move(dealt.deal),
            .pairs = std::move(dealt.pairs),
            .repeated = isPractice};
}

Record Record::unplayed() const {
    return {.setup = setup, .deal = deal, .pairs = pairs, .repeated = repeated};
}

bool Record::hasItsOwnCards() const {
    const int count = setup.pairCount();
    if (count < fewestPairs ||
        (setup.deck ? std::ssize(pairs) != count : count > setup.mostPairs())) {
        return false;
    }
    const Deal own = setup.deck ? unshuffledPairs(count) : setup.deal();
    return deal.grid == own.grid && std::ranges::is_permutation(deal.cards, own.cards);
}

} // namespace cardmatch
