#include "pointers.h"

namespace cardmatch {
namespace {

bool isInCorner(const Pointer& pointer) {
    return pointer.target.kind != Target::Kind::Dialog &&
           std::max(pointer.x, pointer.y) < Touches::cornerSize;
}

} // namespace

bool Touches::press(const Pointer& pointer) {
    if (pointer.isPrimary) {
        down_.clear(); // A lift may get lost, and must not block every later touch.
    }
    const bool isAlone = std::ranges::all_of(down_, [&](const Pointer& other) {
        return other.target == Target() && pointer.time - other.time >= gripTime;
    });
    inCornerSince_ =
        down_.empty() && isInCorner(pointer) ? std::optional(pointer.time) : std::nullopt;
    down_.push_back(pointer);
    tap_ = isAlone && !isSecondHalf(pointer) ? std::optional(pointer) : std::nullopt;
    firstHalf_.reset();
    isReplaced_ = false;
    return tap_.has_value();
}

void Touches::move(const Pointer& pointer) {
    if (!down_.empty() && down_.back().id == pointer.id && !isInCorner(pointer)) {
        inCornerSince_.reset();
    }
    if (tap_ && tap_->id == pointer.id && tap_->kind == Pointer::Kind::Finger &&
        tap_->target != pointer.target && tap_->distanceTo(pointer) > slip) {
        tap_.reset();
    }
}

std::optional<Pointer> Touches::lift(const Pointer& pointer) {
    move(pointer);
    const auto press = std::ranges::find(down_, pointer.id, &Pointer::id);
    if (press == down_.end()) {
        return std::nullopt;
    }
    firstHalf_ = *press;
    firstHalf_->time = pointer.time;
    down_.erase(press);
    inCornerSince_.reset();
    return tap_ && tap_->id == pointer.id ? std::exchange(tap_, std::nullopt) : std::nullopt;
}

// Cards stay where they are, and the background does nothing, so after those a quick tap is meant.
bool Touches::isSecondHalf(const Pointer& pointer) const {
    if (!firstHalf_ || pointer.time - firstHalf_->time >= doubleTapTime ||
        pointer.distanceTo(*firstHalf_) > doubleTapReach) {
        return false;
    }
    const Target first = firstHalf_->target;
    return isReplaced_ || (first != pointer.target && first != Target() &&
                           !(first.isCard() && pointer.target.isCard()));
}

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
