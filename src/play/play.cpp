#include "play.h"

#include <algorithm>
#include <utility>

namespace cardmatch {

Play::Play(Setup setup, Pace pace) : setup_(std::move(setup)), pace_(pace), game_(setup_.deal()) {}

std::optional<Time> Play::deadline() const {
    const Time next = std::min(turnBackAt_.value_or(Time::max()),
                               leaving_.empty() ? Time::max() : leaving_.front().at);
    return next == Time::max() ? std::nullopt : std::optional(next);
}

std::optional<Wait> Play::wait(Time now) const {
    if (!turnBackAt_) {
        return std::nullopt;
    }
    return Wait{pace_.missTime, *turnBackAt_ - now};
}

Events Play::flip(Place place, Time now) {
    Events events = advance(now);
    const Events flipped = game_.flip(place);
    if (findEvent<Missed>(flipped) != nullptr) {
        turnBackAt_ = now + pace_.missTime;
    }
    // The last pair stays, so that it can be seen beside the winning message.
    const auto* matched = findEvent<Matched>(flipped);
    if (matched != nullptr && setup_.rules().matchesLeave && !table().isOver()) {
        leaving_.push_back({matched->guess, now + matchShownFor});
    }
    append(events, flipped);
    return events;
}

Events Play::advance(Time now) {
    Events events;
    while (!leaving_.empty() && leaving_.front().at <= now) {
        append(events, game_.remove(leaving_.front().pair));
        leaving_.pop_front();
    }
    if (turnBackAt_ && *turnBackAt_ <= now) {
        turnBackAt_.reset();
        append(events, game_.turnBack());
    }
    return events;
}

} // namespace cardmatch
