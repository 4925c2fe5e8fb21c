#pragma once

#include "input_events.h"

namespace cardmatch {

/// Tells a tap from a pinch, a scribble, a hold in the corner and the second half of a double tap.
/// A mouse counts as one finger, which is free to move.
class Touches {
public:
    static constexpr Time doubleTapTime{400};
    static constexpr int doubleTapReach = 32;

    /// A finger may slide so many pixels off its target.
    static constexpr int slip = 16;

    /// A finger that has lain beside the cards for this long only holds the device.
    static constexpr Time gripTime{1000};

    static constexpr int cornerSize = 64;

    /// Whether it begins a tap.
    bool press(const Pointer& pointer);
    void move(const Pointer& pointer);

    /// The press of the tap that it ends, if it ends one.
    std::optional<Pointer> lift(const Pointer& pointer);

    /// The press of the tap that is under way.
    [[nodiscard]] const std::optional<Pointer>& tap() const { return tap_; }
    void dropTap() { tap_.reset(); }

    /// What the last tap was on has become another thing, so a double tap must not press it.
    void replaceTarget() { isReplaced_ = true; }

    void endDoubleTap() { firstHalf_.reset(); }

    /// Since when one finger, and no other, has stayed in the top left corner.
    [[nodiscard]] std::optional<Time> inCornerSince() const { return inCornerSince_; }

private:
    [[nodiscard]] bool isSecondHalf(const Pointer& pointer) const;

    std::vector<Pointer> down_;
    std::optional<Pointer> tap_;
    std::optional<Pointer> firstHalf_; ///< The last tap's press, with the time of its lift.
    bool isReplaced_ = false;
    std::optional<Time> inCornerSince_;
};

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
