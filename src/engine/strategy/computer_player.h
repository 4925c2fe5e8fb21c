#pragma once

#include "dice.h"
#include "knowledge.h"
#include "level.h"
#include "solver.h"

#include <cstdint>
#include <memory>

namespace cardmatch {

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

    /// A first look: every open card is seen.
    void observe(const Table& table) { knowledge_.observe(table); }

    /// The next card to turn, at a moment when one can be turned. It depends only on the seed and
    /// on what was observed, so a copy can answer on another thread, and a continued game goes on
    /// as it would have. The first call may take as long as a solve.
    [[nodiscard]] Place choose(const Table& table) const;

private:
    Level level_;
    Dice dice_;
    Knowledge knowledge_;
    std::shared_ptr<SolverCache> solvers_;
};

} // namespace cardmatch
