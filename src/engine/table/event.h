#pragma once

#include "table.h"

#include <variant>

namespace cardmatch {

struct Turned {
    Place place = 0;
    Card card;
    Seat by = 0;
};

struct Matched {
    Guess guess;
    Seat by = 0;
};

struct Missed {
    Guess guess;
};

/// The cards of a miss are as they were. For one card that is put back, both places are its own.
struct TurnedBack {
    Guess guess;
};

/// A matched pair has left the table.
struct Removed {
    Guess guess;
};

/// Only in a game of several seats.
struct TurnPassed {
    Seat to = 0;
};

/// The first look is over, and every card is face down.
struct AllHidden {};

struct Finished {
    Guess lastGuess;
};

/// Something that everyone at the table saw happen.
using Event =
    std::variant<Turned, Matched, Missed, TurnedBack, Removed, TurnPassed, AllHidden, Finished>;
using Events = std::vector<Event>;

/// The first event of a kind, or null.
template <typename Kind>
[[nodiscard]] const Kind* findEvent(const Events& events) {
    for (const Event& event : events) {
        if (const auto* found = std::get_if<Kind>(&event)) {
            return found;
        }
    }
    return nullptr;
}

inline void append(Events& events, const Events& more) {
    events.insert(events.end(), more.begin(), more.end());
}

/// Joins lambdas into one visitor for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace cardmatch
