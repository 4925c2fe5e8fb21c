#pragma once

#include "game_clock.h"

#include <optional>

namespace cardmatch {

/// What turns a miss back.
enum class MissEnd { Timer, TimerOrPick, Pick };

/// How a game is timed and cleared. None of it changes which guesses match.
struct Pace {
    static constexpr Time longestWait = std::chrono::hours(1);

    Time missTime{3000};
    MissEnd missEnd = MissEnd::Timer;
    Time firstLook{}; ///< How long all cards show before the start. Zero for not at all.
    std::optional<bool> matchesLeave; ///< Overrides the game's own rule.

    friend bool operator==(const Pace&, const Pace&) = default;
};

} // namespace cardmatch
