#pragma once

#include "game_clock.h"

#include <optional>

namespace cardmatch {

/// What turns a miss back.
enum class MissEnd { Timer, TimerOrPick, Pick };

/// How a game is timed and cleared. None of it changes which guesses match.
struct Pace {
    static constexpr Time longestWait = std::chrono::hours(1);

    /// How long confetti flies. In simple mode no input cuts it short.
    static constexpr Time celebration{2800};

    /// No card's sound is longer, and the game waits no longer for one.
    static constexpr Time longestSound = std::chrono::seconds(30);

    Time missTime{3000};
    MissEnd missEnd = MissEnd::Timer;
    Time firstLook{}; ///< How long all cards show before the start. Zero for not at all.
    std::optional<bool> matchesLeave; ///< Overrides the game's own rule.

    // In front of a class.
    bool showsNumbers = false; ///< Each card has one on its back, and typing it picks the card.
    bool backsDiffer = false;  ///< Between the two sides of a deck. That counts as help.

    /// The same numbers for playing cards alone, where those of a class do not follow a teacher.
    bool showsOwnNumbers = false;

    // For unsteady hands. Zero turns each off.
    Time holdOff{};              ///< After a card is turned, picks are ignored this long.
    Time dwell{};                ///< A pointer that rests this long picks.
    Time scanStep{};             ///< With one switch, each row and each card is lit this long.
    bool hasTwoSwitches = false; ///< One moves the light, in place of the timer, and one picks.

    [[nodiscard]] bool scans() const { return hasTwoSwitches || scanStep > Time{}; }

    friend bool operator==(const Pace&, const Pace&) = default;
};

} // namespace cardmatch
