#pragma once

#include "input_events.h"

namespace cardmatch {

/// Picking by resting a pointer. It has to come to a target: one that appears under it is not
/// picked, and none is picked twice.
class RestingPointer {
public:
    /// After a pick it must move so many pixels before it picks again.
    static constexpr int tremor = 16;

    void move(const Pointer& pointer);

    /// Its time runs only while the game takes picks.
    void setBlocked(bool blocked, Time now);

    /// Until the pointer comes to another target.
    void stop() { since_.reset(); }

    /// Stops, and returns what was rested on.
    Target pick();

    [[nodiscard]] Target target() const { return latest_.target; }
    [[nodiscard]] std::optional<Time> since() const { return isBlocked_ ? std::nullopt : since_; }

private:
    Pointer latest_;
    std::optional<Time> since_;
    bool hasPicked_ = false;
    bool isBlocked_ = false;
};

} // namespace cardmatch
