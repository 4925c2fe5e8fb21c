#pragma once

#include "solver.h"

#include <list>
#include <mutex>

namespace cardmatch {

/// Solves each board once, when it is first asked for. Any thread may ask.
class SolverCache {
public:
    /// It may take as long as a solve. The solver lives as long as the cache.
    [[nodiscard]] const Solver& solverFor(BoardShape shape, Contest contest);

private:
    struct Entry {
        BoardShape shape;
        Contest contest;
        Solver solver;
    };

    std::mutex mutex_;
    std::list<Entry> entries_; ///< A list, so that they never move.
};

} // namespace cardmatch
