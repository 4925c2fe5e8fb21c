#include "computer_thinker.h"

#include "computer_choice.h"
#include "solver_cache.h"

#include <utility>

namespace cardmatch {

ComputerThinker::ComputerThinker() : solvers_(std::make_shared<SolverCache>()) {
    worker_.setMaxThreadCount(1);
}

void ComputerThinker::think(const Record& record) {
    if (std::exchange(thinking_, true)) {
        return;
    }
    worker_.start([this, record, solvers = solvers_, question = question_] {
        const Place place = computerChoice(record, solvers);
        QMetaObject::invokeMethod(
            this, [this, question, place] { answer(question, place); }, Qt::QueuedConnection);
    });
}

void ComputerThinker::forget() {
    solvers_ = std::make_shared<SolverCache>();
    ++question_;
    thinking_ = false;
}

void ComputerThinker::answer(int question, Place place) {
    if (question == question_) {
        thinking_ = false;
        emit chose(place);
    }
}

} // namespace cardmatch

#include "moc_computer_thinker.cpp"
