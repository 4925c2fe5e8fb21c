#include "resting_pointer.h"

#include <utility>

namespace cardmatch {

void RestingPointer::move(const Pointer& pointer) {
    if (hasPicked_ && pointer.distanceTo(latest_) < tremor) {
        return;
    }
    hasPicked_ = false;
    if (std::exchange(latest_, pointer).target != pointer.target) {
        const bool picks = target().isCard() || isChoice(target().answer().value_or(Answer::Close));
        since_ = picks ? std::optional(pointer.time) : std::nullopt;
    }
}

void RestingPointer::setBlocked(bool blocked, Time now) {
    if (std::exchange(isBlocked_, blocked) && since_) {
        since_ = now;
    }
}

Target RestingPointer::pick() {
    stop();
    hasPicked_ = true;
    return target();
}

} // namespace cardmatch
