#include "setup.h"

#include "record.h"

#include <algorithm>
#include <cassert>
#include <stdexcept>

namespace cardmatch {

const Rules& Setup::rules() const {
    assert(!deck);
    if (const Rules* found = findRules(game)) {
        return *found;
    }
    throw std::invalid_argument("there is no game called " + game);
}

int Setup::usualPairs() const {
    return deck ? std::min(usualDeckPairs, mostPairs()) : mostPairs();
}

int Setup::pairCount() const {
    return practice.empty() ? pairs.value_or(usualPairs()) : static_cast<int>(practice.size());
}

Deal Setup::deal() const {
    return Record::dealt(*this).deal;
}

bool Setup::isSameDeal(const Setup& other) const {
    return gameName() == other.gameName() && deck == other.deck &&
           pairCount() == other.pairCount() && dealNumber == other.dealNumber;
}

Setup Setup::reshuffled() const {
    Setup next = *this;
    next.practice.clear();
    if (pairs > mostPairs()) { // The deck has lost pairs since this game was dealt.
        next.pairs = mostPairs();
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
