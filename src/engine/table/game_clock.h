#pragma once

#include <chrono>
#include <functional>

namespace cardmatch {

/// A length of time, or a moment on some clock.
using Time = std::chrono::milliseconds;

/// Tells a time that never goes back. Tests supply their own.
using Clock = std::function<Time()>;

[[nodiscard]] inline Time steadyTime() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// A moment of the calendar, in UTC.
using Date = std::chrono::sys_time<Time>;
using Calendar = std::function<Date()>;

[[nodiscard]] inline Date systemDate() {
    return std::chrono::floor<Time>(std::chrono::system_clock::now());
}

/// A stretch of time that the game sits out.
struct Wait {
    Time length;
    Time remaining;
};

} // namespace cardmatch
