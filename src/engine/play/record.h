#pragma once

#include "game_clock.h"
#include "setup.h"

#include <map>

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

    /// Where the screen's shape gave the board other rows than the deal has. Only the player's view
    /// has them, so that a computer plays the same game on every screen.
    std::optional<int> shownRows;

    /// The start of the game that `setup` stands for.
    [[nodiscard]] static Record dealt(const Setup& setup);

    /// The cards of the board, in an order that says nothing of their places.
    [[nodiscard]] Dealt cards() const;

    [[nodiscard]] Grid shownGrid() const {
        return deal.grid.withRows(shownRows.value_or(deal.grid.rows()));
    }

    [[nodiscard]] bool hasShownCards() const {
        return firstLook || setup.isFaceUp || !flips.empty();
    }
    [[nodiscard]] int guesses() const { return static_cast<int>(flips.size() / 2); }
    [[nodiscard]] Time duration() const { return flips.empty() ? Time{} : flips.back().at; }

    friend bool operator==(const Record&, const Record&) = default;
};

/// The one rule for replays: a game is one if another game has shown cards of its deal.
struct SeenDeals {
    /// `gameId` is of the game that showed them. Leave it out for a game that is over.
    void add(const Board& board, DealNumber deal, const std::string& gameId = {});

    [[nodiscard]] bool isReplay(const Board& board, DealNumber deal,
                                const std::string& gameId = {}) const;

    /// By Board::key() and deal, the one unfinished game that has shown it, or nothing.
    std::map<std::string, std::map<DealNumber, std::string>> shownBy;
};

} // namespace cardmatch
