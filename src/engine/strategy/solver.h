#pragma once

#include "position.h"
#include "table.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>

namespace cardmatch {

/// What a position or a move is expected to bring the player whose turn it is, under best play.
/// More is better: alone it is minus the guesses still needed, and with two seats the lead in the
/// pairs still to be won.
using Worth = double;
inline constexpr Worth impossible = -std::numeric_limits<Worth>::infinity();

/// Worths that are closer than this differ only by rounding.
inline constexpr Worth worthTolerance = 1e-9;

/// What is played for.
enum class Contest { Solo, Duel, DuelWithoutExtraTurn };

/// Nothing for more than two seats, which are not solved.
[[nodiscard]] std::optional<Contest> contestOf(Seating seating);

/// The worth of each way to finish a guess.
struct SecondCard {
    Worth seenMatch = impossible;
    Worth newCard = impossible;
    Worth seenMiss = impossible;

    [[nodiscard]] Worth best() const { return std::max({seenMatch, newCard, seenMiss}); }

    /// After a first card that had been seen, a seen miss would be a pass.
    [[nodiscard]] Worth bestWithoutPassing() const { return std::max(seenMatch, newCard); }
};

/// The exact worth of every position of one board. It never changes, so threads can share it.
class Solver {
public:
    /// Solves the board, which takes some hundredths of a second for the classic one.
    Solver(BoardShape shape, Contest contest) : Solver(shape, contest, SIZE_MAX) {}

    [[nodiscard]] bool isOf(BoardShape shape, Contest contest) const {
        return shape == shape_ && contest == contest_;
    }

    [[nodiscard]] std::size_t positions() const { return worths_.size(); }

    /// Between guesses.
    [[nodiscard]] Worth worthOf(const Position& position) const {
        return worths_[index_(position)];
    }

    /// Of starting a guess with a card that was never seen.
    [[nodiscard]] Worth worthOfNewFirstCard(const Position& position) const;

    /// By the stage of the open card's group. The position counts that card as seen.
    [[nodiscard]] std::array<SecondCard, stageCount> secondCards(const Position& position) const;

private:
    friend class SolverJob;
    Solver(BoardShape shape, Contest contest, std::size_t positions);
    bool solveMore(std::size_t positions);
    void solve(std::size_t number);
    [[nodiscard]] Worth afterMatch(Worth next) const;
    [[nodiscard]] Worth afterMiss(Worth next) const;
    [[nodiscard]] Worth seenMiss(const Position& position, Stage open, Worth standing) const;

    BoardShape shape_;
    Contest contest_;
    PositionIndex index_;
    std::vector<Worth> worths_;
    std::size_t solved_ = 1; ///< Number 0 is the empty table, which is worth nothing.
};

/// Makes a Solver a little at a time, where there is no thread to spare.
class SolverJob {
public:
    SolverJob(BoardShape shape, Contest contest) : solver_(shape, contest, 0) {}

    /// Solves so many more positions, and returns whether that was all.
    bool work(std::size_t positions) { return solver_.solveMore(positions); }

    /// Needs work() to have returned true.
    [[nodiscard]] Solver result() && { return std::move(solver_); }

private:
    Solver solver_;
};

/// Solves each board once, when it is first asked for. It is for one thread.
class SolverCache {
public:
    void add(std::shared_ptr<const Solver> solver) { solvers_.push_back(std::move(solver)); }

    /// Null if the board is not solved yet.
    [[nodiscard]] const Solver* find(BoardShape shape, Contest contest) const;

    /// It may take as long as a solve. The solver lives as long as the cache.
    [[nodiscard]] const Solver& solverFor(BoardShape shape, Contest contest);

private:
    std::vector<std::shared_ptr<const Solver>> solvers_;
};

} // namespace cardmatch
