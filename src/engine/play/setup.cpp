#include "setup.h"

namespace cardmatch {

int Setup::pairCount() const {
    return practice.empty() ? pairs.value_or(source.usualPairs())
                            : static_cast<int>(practice.size());
}

Board Setup::board() const {
    return {source.key(), source.gameName(), source.title(), pairCount(),
            source.isUsualSize(pairCount())};
}

Setup Setup::reshuffled() const {
    Setup next = *this;
    next.practice.clear();
    next.isRound = false;
    if (pairs > source.mostPairs()) { // The deck has lost pairs since this game was dealt.
        next.pairs = source.mostPairs();
    }
    while (next.dealNumber == dealNumber) {
        next.dealNumber = randomDealNumber();
    }
    return next;
}

Setup Setup::rematch() const {
    Setup next = reshuffled();
    next.starter = (starter + 1) % seating().seats;
    return next;
}

Setup Setup::withPlayersOf(const Setup& other) const {
    Setup next = *this;
    next.players = other.players;
    next.matchEarnsTurn = other.matchEarnsTurn;
    next.starter = other.starter;
    return next;
}

} // namespace cardmatch
