#include "choices.h"

#include <algorithm>

namespace cardmatch {

void Choices::note(const Setup& chosen) {
    if (dayOf(chosen) || !chosen.practice.empty()) {
        return;
    }
    const CardSource& source = chosen.source;
    gameName = source.gameName();
    deckId = source.deck() ? source.deck()->id() : std::string();
    players = chosen.players;
    matchEarnsTurn = chosen.matchEarnsTurn;
    isFaceUp = chosen.isFaceUp;
    isTeam = chosen.isTeam;
    if (chosen.pairCount() == source.usualPairs()) {
        sizes.erase(source.key());
    } else {
        sizes[source.key()] = chosen.pairCount();
    }
}

int Choices::pairsOf(const CardSource& source) const {
    const auto size = sizes.find(source.key());
    return size == sizes.end() ? source.usualPairs() : std::min(size->second, source.mostPairs());
}

Setup Choices::setupOf(const CardSource& source) const {
    const int pairs = pairsOf(source);
    return {.source = source,
            .pairs = pairs == source.usualPairs() ? std::nullopt : std::optional(pairs),
            .dealNumber = randomDealNumber(),
            .players = players,
            .matchEarnsTurn = matchEarnsTurn,
            .isFaceUp = isFaceUp,
            .isTeam = isTeam};
}

} // namespace cardmatch
