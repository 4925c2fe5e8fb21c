#pragma once

#include "deal.h"
#include "level.h"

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
    std::string game{classicRules().name};
    std::optional<int> pairs; ///< From fewestPairs to all of the game's. Without it, all.
    DealNumber dealNumber = 1;
    std::vector<Player> players{Player{}}; ///< By seat: one to Seating::mostSeats.
    bool matchEarnsTurn = true;
    Seat starter = 0;

    [[nodiscard]] Seating seating() const {
        return {static_cast<int>(players.size()), matchEarnsTurn, starter};
    }

    /// One person, playing alone.
    [[nodiscard]] bool isSolo() const { return players.size() == 1 && !players.front().computer; }

    [[nodiscard]] bool isComputer(Seat seat) const { return players.at(seat).computer.has_value(); }

    /// Throws std::invalid_argument if no game has this name.
    [[nodiscard]] const Rules& rules() const;

    [[nodiscard]] int pairCount() const { return pairs.value_or(rules().pairs()); }
    [[nodiscard]] Deal deal() const { return numberedDeal(rules(), dealNumber, pairs); }

    /// Whether a deal, in any order, has exactly the cards of this board.
    [[nodiscard]] bool allows(const Deal& deal) const;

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
