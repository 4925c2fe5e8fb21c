#pragma once

#include "record.h"
#include "review.h"

namespace cardmatch {

/// What a game has shown so far: its first look, if it had one, and its flips.
[[nodiscard]] Knowledge knowledgeOf(const Record& record);

/// Both are for solo games, the review for finished ones. They may take as long as a solve.
[[nodiscard]] double parOf(const Record& record, SolverCache& solvers);
[[nodiscard]] Review reviewOf(const Record& record, SolverCache& solvers);

} // namespace cardmatch
