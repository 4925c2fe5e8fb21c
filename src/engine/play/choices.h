#pragma once

#include "setup.h"

#include <map>

namespace cardmatch {

/// What someone last chose to play, to be dealt again another day.
struct Choices {
    std::string gameName = CardSource().gameName();
    std::string deckId; ///< Empty for playing cards.
    std::vector<Player> players{Player{}};
    bool matchEarnsTurn = true;
    std::map<std::string, int> sizes; ///< By CardSource::key(), where it is not the usual one.
    bool isFaceUp = false;
    bool isTeam = false;

    /// The deal of the day and a practice round are one game only, and change nothing.
    void note(const Setup& chosen);

    /// As last chosen, or as near to that as a deck that has lost pairs allows.
    [[nodiscard]] int pairsOf(const CardSource& source) const;

    /// A new shuffle of a source, at its size and for these players.
    [[nodiscard]] Setup setupOf(const CardSource& source) const;

    friend bool operator==(const Choices&, const Choices&) = default;
};

} // namespace cardmatch
