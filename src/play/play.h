#pragma once

#include "game.h"
#include "game_clock.h"
#include "setup.h"

#include <chrono>
#include <deque>
#include <optional>

namespace cardmatch {

/// How a game is timed.
struct Pace {
    static constexpr Time longestMiss = std::chrono::hours(1);

    Time missTime{3000};

    friend bool operator==(const Pace&, const Pace&) = default;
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
    [[nodiscard]] std::optional<Time> deadline() const;

    /// The pause after a miss, if one is running.
    [[nodiscard]] std::optional<Wait> wait(Time now) const;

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
    std::optional<Time> turnBackAt_;
    std::deque<LeavingPair> leaving_;
};

} // namespace cardmatch
