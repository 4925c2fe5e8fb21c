#include "setup.h"

#include <stdexcept>

namespace cardmatch {

const Rules& Setup::rules() const {
    if (const Rules* found = findRules(game)) {
        return *found;
    }
    throw std::invalid_argument("there is no game called " + game);
}

Setup Setup::reshuffled() const {
    Setup next = *this;
    while (next.dealNumber == dealNumber) {
        next.dealNumber = randomDealNumber();
    }
    return next;
}

} // namespace cardmatch
