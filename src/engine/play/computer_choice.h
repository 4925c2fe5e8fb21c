#pragma once

#include "record.h"

#include <memory>

namespace cardmatch {

class SolverCache;

/// The card that the computer whose turn it is turns after the flips of `record`. Its memory is
/// rebuilt from what those flips showed, so a continued game goes on as it would have.
/// This may take as long as a solve, and is safe on any thread.
[[nodiscard]] Place computerChoice(const Record& record, std::shared_ptr<SolverCache> solvers = {});

} // namespace cardmatch
