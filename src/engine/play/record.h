#pragma once

#include "game_clock.h"
#include "setup.h"

#include <vector>

namespace cardmatch {

struct Flip {
    Place place = 0;
    Time at{}; ///< Since the first flip of the game.

    friend bool operator==(Flip, Flip) = default;
};

/// All that happened in a game. Playing the flips on the deal gives the game back.
struct Record {
    Setup setup;
    Deal deal;
    std::vector<Pair> pairs; ///< What the faces show, in a game with a deck.
    std::vector<Flip> flips;
    bool helped = false;    ///< The player was shown more than the flips.
    bool repeated = false;  ///< The player had seen cards of this deal before.
    bool firstLook = false; ///< Every card was shown before the first flip.

    /// The start of the game that `setup` stands for.
    [[nodiscard]] static Record dealt(const Setup& setup);

    /// The start of this very game, even if its deck has changed since.
    [[nodiscard]] Record unplayed() const;

    /// Whether the deal, in any order, has exactly the cards of the board.
    [[nodiscard]] bool hasItsOwnCards() const;

    [[nodiscard]] int guesses() const { return static_cast<int>(flips.size() / 2); }
    [[nodiscard]] Time duration() const { return flips.empty() ? Time{} : flips.back().at; }

    friend bool operator==(const Record&, const Record&) = default;
};

} // namespace cardmatch
