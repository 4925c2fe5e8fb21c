#include "rules.h"

#include <algorithm>
#include <array>

namespace cardmatch {

std::span<const Rules> allRules() {
    static const std::array games{
        Rules{"classic", CardDeck::standard(), 4, MatchBy::Rank, false},
        Rules{"pinochle", CardDeck::pinochle(), 4, MatchBy::RankAndSuit, true},
        Rules{"color", CardDeck::standard(), 4, MatchBy::RankAndColor, false},
        Rules{"double", CardDeck::standard().doubled(), 8, MatchBy::RankAndSuit, false},
    };
    return games;
}

const Rules* findRules(std::string_view name) {
    const auto games = allRules();
    const auto found = std::ranges::find(games, name, &Rules::name);
    return found == games.end() ? nullptr : &*found;
}

const Rules& classicRules() {
    return allRules()[0];
}

const Rules& pinochleRules() {
    return allRules()[1];
}

} // namespace cardmatch
