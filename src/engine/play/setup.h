#pragma once

#include "deal.h"
#include "level.h"
#include "shared_deck.h"

#include <optional>
#include <string>
#include <vector>

namespace cardmatch {

struct Player {
    static constexpr int longestName = 24; ///< In characters.

    std::optional<Level> computer; ///< Without it, a person.
    std::string name;              ///< UTF-8. Empty for the usual one.

    friend bool operator==(const Player&, const Player&) = default;
};

/// What is chosen before a game starts.
struct Setup {
    std::string game{classicRules().name}; ///< Of playing cards. A deck takes its place.
    std::optional<SharedDeck> deck;
    std::optional<int> pairs; ///< From fewestPairs to mostPairs(). Without it, the usual number.
    DealNumber dealNumber = 1;
    std::vector<Player> players{Player{}}; ///< By seat: one to Seating::mostSeats.
    bool matchEarnsTurn = true;
    Seat starter = 0;

    /// Pairs of the deck that take the place of a fresh sample, for this game only.
    std::vector<Pair> practice;

    [[nodiscard]] Seating seating() const {
        return {static_cast<int>(players.size()), matchEarnsTurn, starter};
    }

    /// One person, playing alone.
    [[nodiscard]] bool isSolo() const { return players.size() == 1 && !players.front().computer; }

    [[nodiscard]] bool isComputer(Seat seat) const { return players.at(seat).computer.has_value(); }

    /// Needs playing cards. Throws std::invalid_argument if no game has this name.
    [[nodiscard]] const Rules& rules() const;

    /// The name of the game, or "deck", as files and JSON give it.
    [[nodiscard]] std::string gameName() const { return deck ? "deck" : game; }

    [[nodiscard]] bool matchesLeave() const { return !deck && rules().matchesLeave; }
    [[nodiscard]] int mostPairs() const { return deck ? deck->largestBoard() : rules().pairs(); }
    [[nodiscard]] int usualPairs() const;
    [[nodiscard]] int pairCount() const;
    [[nodiscard]] Deal deal() const;

    /// Whether both put the same cards in the same places.
    [[nodiscard]] bool isSameDeal(const Setup& other) const;

    /// The same game with another shuffle.
    [[nodiscard]] Setup reshuffled() const;

    /// Another shuffle, in which the next player starts.
    [[nodiscard]] Setup rematch() const;

    /// This board and deal, played by the players of `other` under their house rule.
    [[nodiscard]] Setup withPlayersOf(const Setup& other) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace cardmatch
