#include "play.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace cardmatch {

Play::Play(Record start, Pace pace)
    : record_(std::move(start)), pace_(pace), game_(record_.deal, record_.setup.seating()) {}

Play::Play(const Setup& setup, Pace pace) : Play(Record{setup, setup.deal()}, pace) {
    if (pace.firstLook > Time{}) {
        game_.showAll();
        markHelped();
    }
}

Play Play::resumed(const Record& record, Pace pace) {
    if (!record.setup.allows(record.deal)) {
        throw std::invalid_argument("the cards are not those of this game");
    }
    Record start = record;
    start.flips.clear();
    Play play(std::move(start), pace);
    // The flips are played in the past, so that the game goes on at time zero.
    for (const Flip& flip : record.flips) {
        if (!play.game_.canFlip(flip.place) || flip.at < play.record_.duration() ||
            flip.at > record.duration()) {
            throw std::invalid_argument("a flip breaks the rules");
        }
        play.turn(flip.place, flip.at - record.duration());
        play.game_.turnBack();
    }
    play.advance(matchShownFor);
    return play;
}

std::optional<Time> Play::deadline() const {
    const Time next = std::min(waitEnd().value_or(Time::max()),
                               leaving_.empty() ? Time::max() : leaving_.front().at);
    return next == Time::max() ? std::nullopt : std::optional(next);
}

std::optional<Wait> Play::wait(Time now) const {
    const auto end = waitEnd();
    return end ? std::optional(Wait{*end - lastFlipAt_, *end - now}) : std::nullopt;
}

Time Play::elapsed(Time now) const {
    return table().isOver() ? record_.duration() : now - firstFlipAt_.value_or(now);
}

Events Play::flip(Place place, Time now) {
    Events events = advance(now);
    if (showsAll()) {
        append(events, game_.hideAll());
        return events;
    }
    if (pickEndsMiss(place, now)) {
        append(events, game_.turnBack());
    }
    if (game_.canFlip(place)) {
        append(events, turn(place, now));
    }
    return events;
}

Events Play::advance(Time now) {
    Events events;
    while (!leaving_.empty() && leaving_.front().at <= now) {
        append(events, game_.remove(leaving_.front().pair));
        leaving_.pop_front();
    }
    if (waitEnd().value_or(Time::max()) <= now) {
        append(events, showsAll() ? game_.hideAll() : game_.turnBack());
    }
    return events;
}

std::optional<Time> Play::waitEnd() const {
    if (showsAll()) {
        return pace_.firstLook;
    }
    if (showsMiss() && pace_.missEnd != MissEnd::Pick) {
        return lastFlipAt_ + pace_.missTime;
    }
    return std::nullopt;
}

bool Play::pickEndsMiss(Place place, Time now) const {
    const auto miss = game_.miss();
    if (!miss || pace_.missEnd == MissEnd::Timer) {
        return false;
    }
    const bool isOfMiss = place == miss->first || place == miss->second;
    return isOfMiss ? now - lastFlipAt_ >= bounceTime : table().isFaceDown(place);
}

bool Play::matchesLeave() const {
    return pace_.matchesLeave.value_or(setup().rules().matchesLeave);
}

Events Play::turn(Place place, Time now) {
    firstFlipAt_ = firstFlipAt_.value_or(now);
    lastFlipAt_ = now;
    record_.flips.push_back({place, now - *firstFlipAt_});
    Events events = game_.flip(place);
    // The last pair stays, so that it can be seen beside the winning message.
    const auto* matched = findEvent<Matched>(events);
    if (matched != nullptr && matchesLeave() && !table().isOver()) {
        leaving_.push_back({matched->guess, now + matchShownFor});
    }
    return events;
}

} // namespace cardmatch
