#pragma once

#include "saved_game.h"

namespace cardmatch {

/// What the statistics need of a finished game, which is far less than its record.
struct GameSummary {
    std::string id;
    Date when;
    Board board;
    DealNumber dealNumber = 1;
    std::vector<Player> players;
    int guesses = 0;
    Time duration{};
    bool helped = false;
    bool repeated = false;
    std::vector<int> pairsWon; ///< By seat. Empty for a solo game.
    int segment = 0;           ///< The number of the history's file that has it, or 0.
    bool isTeam = false;

    [[nodiscard]] static GameSummary of(const SavedGame& game, int segment = 0);

    [[nodiscard]] bool is(const SavedGame& game) const;
    [[nodiscard]] bool isSolo() const { return cardmatch::isSolo(players); }

    /// Whether it may set a record and enters the average.
    [[nodiscard]] bool counts() const { return isSolo() && !helped && !repeated; }
};

/// How a solo game compares with those before it.
struct Standing {
    enum class Kind { Practice, Replay, Helped, FirstRecord, NewBest, EqualsBest, BelowBest };

    Kind kind = Kind::FirstRecord;
    int best = 0; ///< The fewest guesses before it, for the last three kinds.

    /// Nothing for a game whose standing depends on earlier ones.
    [[nodiscard]] static std::optional<Standing> withoutRecord(const Record& record);

    friend bool operator==(Standing, Standing) = default;
};

/// All that finished games have to say about the next one: their deals, and each board's best.
class PersonalRecords {
public:
    /// Takes the games in order. It marks a replay as such.
    Standing enter(GameSummary& game);

    /// Those of another copy of the same player's games.
    void add(const PersonalRecords& other);

    [[nodiscard]] std::optional<int> bestOn(const Board& board) const;

    /// How many days in a row, up to this one, have had their deal finished.
    [[nodiscard]] int streakUpTo(Day day) const;

    /// `fingerprint` is the caller's note of which games these were.
    [[nodiscard]] std::string text(const std::string& fingerprint) const;

    /// The records and their fingerprint. Both are empty for a text that text() did not write.
    [[nodiscard]] static std::pair<PersonalRecords, std::string> parse(std::string_view text);

private:
    SeenDeals seen_;
    std::map<std::string, int> fewestGuesses_; ///< By Board::key().
};

struct BoardStatistics {
    Board board;
    bool isSolo = true;             ///< Solo games share their statistics with no others.
    std::vector<std::size_t> games; ///< Indexes into GameHistory::games, oldest first.
    int counted = 0;                ///< The figures below are of these. Without any they are zero.
    int fewestGuesses = 0;
    double averageGuesses = 0;
    Time shortestTime{};
};

/// Games share their statistics when this is equal.
[[nodiscard]] std::string statisticsKey(const Board& board, bool isSolo);

struct GameHistory {
    std::vector<GameSummary> games;      ///< Oldest first.
    std::vector<BoardStatistics> boards; ///< In the order in which they were first finished.

    [[nodiscard]] static GameHistory of(std::vector<GameSummary> games);
};

} // namespace cardmatch
