#include "computer_thinker.h"

#include "computer_choice.h"
#include "solver_cache.h"

#include <utility>

namespace cardmatch {

ComputerThinker::ComputerThinker() : solvers_(std::make_shared<SolverCache>()) {}

void ComputerThinker::think(const Record& record) {
    if (std::exchange(thinking_, true)) {
        return;
    }
    work_.run(
        [record, solvers = solvers_](const Cancelled&) { return computerChoice(record, solvers); },
        [this](Place place) {
            thinking_ = false;
            emit chose(place);
        });
}

void ComputerThinker::forget() {
    work_.cancel();
    solvers_ = std::make_shared<SolverCache>();
    thinking_ = false;
}

} // namespace cardmatch

#include "moc_computer_thinker.cpp"
