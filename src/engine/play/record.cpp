#include "record.h"

#include <algorithm>

namespace cardmatch {

Record Record::dealt(const Setup& setup) {
    const bool isPractice = !setup.practice.empty();
    const CardSource source = isPractice ? SharedDeck({.pairs = setup.practice}) : setup.source;
    Dealt dealt = setup.isRound ? dealInHalves(setup.practice, setup.dealNumber)
                                : source.deal(setup.dealNumber, setup.pairCount());
    return {.setup = setup,
            .deal = std::move(dealt.deal),
            .pairs = std::move(dealt.pairs),
            .helped = setup.isHelped(),
            .repeated = isPractice};
}

Dealt Record::cards() const {
    Dealt sorted{pairs, deal};
    std::ranges::sort(sorted.deal.cards, {}, &Card::face);
    return sorted;
}

void SeenDeals::add(const Board& board, DealNumber deal, const std::string& gameId) {
    std::string& shower = shownBy[board.key()].try_emplace(deal, gameId).first->second;
    if (shower != gameId) {
        shower.clear();
    }
}

bool SeenDeals::isReplay(const Board& board, DealNumber deal, const std::string& gameId) const {
    const auto deals = shownBy.find(board.key());
    if (deals == shownBy.end() || !deals->second.contains(deal)) {
        return false;
    }
    return gameId.empty() || deals->second.at(deal) != gameId;
}

} // namespace cardmatch
