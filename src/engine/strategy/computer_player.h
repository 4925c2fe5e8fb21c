#pragma once

#include "knowledge.h"
#include "level.h"
#include "solver.h"

namespace cardmatch {

/// Random numbers that are looked up, not drawn: the same seed and the same question always get the
/// same answer, whatever was asked before. The mixing is that of SplitMix64.
class Dice {
public:
    explicit constexpr Dice(std::uint64_t seed) : state_(mixed(seed)) {}

    /// Dice for one question, unrelated to those for any other.
    [[nodiscard]] constexpr Dice about(std::uint64_t question) const {
        return Dice(state_ ^ question);
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return state_; }

    /// One of 0 to bound - 1. The bound is positive, and so small beside 2^64 that no bias shows.
    [[nodiscard]] constexpr int below(int bound) const {
        return static_cast<int>(state_ % static_cast<std::uint64_t>(bound));
    }

    /// One of the items, of which there is at least one.
    template <typename Items>
    [[nodiscard]] constexpr auto oneOf(const Items& items) const {
        return items[below(static_cast<int>(items.size()))];
    }

private:
    static constexpr std::uint64_t mixed(std::uint64_t value) {
        value += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t state_;
};

/// A memory that fails as a person's does. It is the same on every board.
struct HumanMemory {
    /// The strain at which half of the cards are forgotten. The strain on a card is the guesses
    /// since it was shown, times 20 more than the number of cards shown.
    int span = 0;

    /// How often it reaches for a neighbor of a partner that it remembers.
    int slipPercent = 0;

    /// Nothing for a level that remembers everything, or nothing.
    [[nodiscard]] static std::optional<HumanMemory> of(Level level);

    /// What is left of the knowledge. With the same dice, a forgotten card stays forgotten until it
    /// is shown again.
    [[nodiscard]] Knowledge recall(const Knowledge& knowledge, Dice dice) const;

    /// Where the hand lands that reaches for a card: on it, or on a face-down card beside it.
    [[nodiscard]] Place reachFor(Place place, const Table& table, Dice dice) const;
};

/// A helper holds back while its player is so many pairs ahead of all others.
inline constexpr int helpersLead = 2;

/// What a helper points the player whose turn it is to: a card of a pair that has been shown.
[[nodiscard]] std::optional<Place> helpersCard(const Knowledge& knowledge, const Table& table);

/// The seed of the computer at one seat. Its numbers have nothing to do with the shuffle's.
[[nodiscard]] std::uint64_t playerSeed(std::uint32_t dealNumber, Seat seat);

/// A computer at the table. It is told only what everyone sees. Making and copying one is cheap.
class ComputerPlayer {
public:
    /// `start` is the table before the first flip. Players that are given one cache share their
    /// solved boards. Without it a player keeps its own, which its copies share.
    ComputerPlayer(Level level, const Table& start, std::uint64_t seed,
                   std::shared_ptr<SolverCache> solvers = nullptr);

    /// Takes every event of the game in order, whoever caused it.
    void observe(const Event& event) { knowledge_.observe(event); }

    /// The next card to turn, at a moment when one can be turned. It depends only on the seed and
    /// on what was observed, so a copy can answer on another thread, and a continued game goes on
    /// as it would have. The first call may take as long as a solve.
    [[nodiscard]] Place choose(const Table& table, bool hasHelper = false) const;

private:
    Level level_;
    Dice dice_;
    Knowledge knowledge_;
    std::shared_ptr<SolverCache> solvers_;
};

} // namespace cardmatch
