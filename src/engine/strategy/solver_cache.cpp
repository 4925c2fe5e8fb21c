#include "solver_cache.h"

namespace cardmatch {

const Solver& SolverCache::solverFor(BoardShape shape, Contest contest) {
    const std::scoped_lock lock(mutex_);
    for (const Entry& entry : entries_) {
        if (entry.shape == shape && entry.contest == contest) {
            return entry.solver;
        }
    }
    entries_.push_back({shape, contest, Solver(shape, contest)});
    return entries_.back().solver;
}

} // namespace cardmatch
