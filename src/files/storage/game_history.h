#pragma once

#include "saved_game.h"

#include <vector>

namespace cardmatch {

/// What the statistics need of a finished game. GameStore::records() has the rest.
struct GameSummary {
    QString id;
    QDateTime when;
    Setup setup;
    int guesses = 0;
    Time duration{};
    bool helped = false;
    bool repeated = false;
    std::vector<int> pairsWon; ///< By seat. Empty for a solo game.
    QString file; ///< Where in the history it is. Empty while it waits to be written there.

    [[nodiscard]] static GameSummary of(const SavedGame& game, const QString& file = {});

    [[nodiscard]] bool is(const SavedGame& game) const;

    /// Whether it may set a record and enters the average.
    [[nodiscard]] bool counts() const { return setup.isSolo() && !helped && !repeated; }
};

struct BoardStatistics {
    Setup board;
    std::vector<std::size_t> games; ///< Indexes into GameHistory::games, oldest first.
    int counted = 0;                ///< The figures below are of these. Without any they are zero.
    int fewestGuesses = 0;
    double averageGuesses = 0;
    Time shortestTime{};
};

struct GameHistory {
    std::vector<GameSummary> games;      ///< Oldest first.
    std::vector<BoardStatistics> boards; ///< In the order in which they were first finished.

    /// Works out the statistics. A game whose deal came earlier is marked as repeated.
    [[nodiscard]] static GameHistory of(std::vector<GameSummary> games);

    /// The latest game that has this record, or null.
    [[nodiscard]] const GameSummary* find(const Record& record) const;

    /// The fewest guesses of the other games that count on the board of `game`, one of `games`.
    [[nodiscard]] std::optional<int> bestBeside(const GameSummary& game) const;
};

/// Games share their statistics when this is equal. Solo games share theirs with no others.
[[nodiscard]] QString boardKey(const Setup& setup);

} // namespace cardmatch
