#pragma once

#include "game.h"
#include "setup.h"

#include <chrono>
#include <deque>
#include <optional>

namespace cardmatch {

/// A length of time, or a moment counted from the start of a game.
using Time = std::chrono::milliseconds;

/// How a game is timed.
struct Pace {
    static constexpr Time longestMiss = std::chrono::hours(1);

    Time missTime{3000};

    friend bool operator==(const Pace&, const Pace&) = default;
};

/// A stretch of time in which the game waits and cards do not turn.
struct Wait {
    Time from;
    Time until;
};

/// One game in progress. It reads no clock: each call is told the time, which never goes back, and
/// deadline() says when advance() next has work to do.
class Play {
public:
    /// How long a matched pair is shown before it leaves, in games where it does.
    static constexpr Time matchShownFor{1000};

    explicit Play(Setup setup, Pace pace = {});

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Table& table() const { return game_.table(); }
    [[nodiscard]] std::optional<Wait> wait() const { return wait_; }
    [[nodiscard]] std::optional<Time> deadline() const;

    /// A player picks a card. A pick that the rules do not allow is dropped, not kept for later.
    Events flip(Place place, Time now);

    /// Does all that has fallen due.
    Events advance(Time now);

private:
    struct LeavingPair {
        Guess pair;
        Time at;
    };

    Setup setup_;
    Pace pace_;
    Game game_;
    std::optional<Wait> wait_;
    std::deque<LeavingPair> leaving_;
};

} // namespace cardmatch
