#include "setup.h"

#include <algorithm>
#include <stdexcept>

namespace cardmatch {

const Rules& Setup::rules() const {
    if (const Rules* found = findRules(game)) {
        return *found;
    }
    throw std::invalid_argument("there is no game called " + game);
}

bool Setup::allows(const Deal& deal) const {
    if (findRules(game) == nullptr || pairCount() < fewestPairs || pairCount() > rules().pairs()) {
        return false;
    }
    const Deal own = this->deal();
    return deal.grid == own.grid && std::ranges::is_permutation(deal.cards, own.cards);
}

bool Setup::isSameDeal(const Setup& other) const {
    return game == other.game && pairCount() == other.pairCount() && dealNumber == other.dealNumber;
}

Setup Setup::reshuffled() const {
    Setup next = *this;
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
