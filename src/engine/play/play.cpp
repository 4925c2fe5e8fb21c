#include "play.h"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

namespace cardmatch {

Play::Play(Record start, Pace pace)
    : record_(std::move(start)), pace_(pace), game_(record_.deal, record_.setup.seating()) {}

Play::Play(const Setup& setup, Pace pace) : Play(Record::dealt(setup), pace) {
    offerFirstLook();
}

Play Play::restarted() const {
    Play again(record_.unplayed(), pace_);
    again.offerFirstLook();
    return again;
}

void Play::updateDeck(const SharedDeck& deck) {
    Setup& setup = record_.setup;
    assert(setup.deck == deck && deck.largestBoard() >= fewestPairs);
    if (setup.practice.empty()) {
        setup.pairs = setup.pairCount();
    }
    setup.deck = deck;
}

void Play::offerFirstLook() {
    if (pace_.firstLook > Time{}) {
        game_.showAll();
        record_.firstLook = true;
        markHelped();
    }
}

Play Play::resumed(const Record& record, Pace pace) {
    if (!record.hasItsOwnCards()) {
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
    play.removePairs(matchShownFor);
    return play;
}

std::optional<Time> Play::deadline() const {
    const Time next = std::min(
        {waitEnd().value_or(Time::max()), leaving_.empty() ? Time::max() : leaving_.front().at,
         restEnd().value_or(Time::max()), aim_ ? aim_->turnsAt : Time::max()});
    return next == Time::max() ? std::nullopt : std::optional(next);
}

Seat Play::seatToPlay() const {
    return showsMiss() && !waitEnd() ? nextSeat() : table().turn;
}

bool Play::isComputersTurn() const {
    return !table().isOver() && setup().isComputer(seatToPlay());
}

std::optional<Place> Play::pointedAt() const {
    return aim_ ? std::optional(aim_->place) : std::nullopt;
}

std::optional<Wait> Play::wait(Time now) const {
    const auto end = waitEnd();
    return end ? std::optional(Wait{*end - lastFlipAt_, *end - now}) : std::nullopt;
}

Time Play::elapsed(Time now) const {
    return table().isOver() ? record_.duration() : now - firstFlipAt_.value_or(now);
}

Events Play::flip(Place place, Time now) {
    const Seat picker = seatToPlay();
    Events events = advance(now);
    if (showsAll()) {
        append(events, closeCards(now));
        return events;
    }
    if (setup().isComputer(picker)) {
        return events;
    }
    if (pickEndsMiss(place, now)) {
        append(events, closeCards(now));
    }
    // A pick that was made in one player's turn never turns a card for the next.
    if (table().turn == picker && game_.canFlip(place)) {
        append(events, turn(place, now));
    }
    return events;
}

void Play::aim(Place place, Time now) {
    assert(awaitsAim_ && game_.canFlip(place));
    awaitsAim_ = false;
    aim_ = Aim{place, now + computerPointsFor};
}

Events Play::advance(Time now) {
    Events events = removePairs(now);
    if (waitEnd().value_or(Time::max()) <= now) {
        append(events, closeCards(now));
    }
    if (restEnd().value_or(Time::max()) <= now) {
        awaitsAim_ = true;
    }
    if (aim_ && aim_->turnsAt <= now) {
        append(events, turn(std::exchange(aim_, std::nullopt)->place, now));
    }
    return events;
}

std::optional<Time> Play::waitEnd() const {
    if (showsAll()) {
        return pace_.firstLook;
    }
    if (!showsMiss()) {
        return std::nullopt;
    }
    // A computer makes no pick that could end a miss, so one before its turn is always timed.
    if (pace_.missEnd == MissEnd::Pick && !setup().isComputer(nextSeat())) {
        return std::nullopt;
    }
    return lastFlipAt_ + std::max(pace_.missTime, shortestMiss());
}

std::optional<Time> Play::restEnd() const {
    if (!isComputersTurn() || showsMiss() || showsAll() || awaitsAim_ || aim_) {
        return std::nullopt;
    }
    const Time lastPairLeavesAt = leaving_.empty() ? Time{} : leaving_.back().at;
    return std::max(std::max(lastFlipAt_, closedAt_) + computerRestsFor, lastPairLeavesAt);
}

Seat Play::nextSeat() const {
    return (table().turn + 1) % table().seating.seats;
}

Time Play::shortestMiss() const {
    return setup().isComputer(table().turn) ? shortestComputerMiss : Time{};
}

bool Play::pickEndsMiss(Place place, Time now) const {
    const auto miss = game_.miss();
    if (!miss || pace_.missEnd == MissEnd::Timer) {
        return false;
    }
    // So soon after the miss, a pick is a hasty one from the turn that has just ended.
    if (seatToPlay() != table().turn && now - lastFlipAt_ < std::max(bounceTime, shortestMiss())) {
        return false;
    }
    const bool isOfMiss = place == miss->first || place == miss->second;
    return isOfMiss ? now - lastFlipAt_ >= bounceTime : table().isFaceDown(place);
}

bool Play::matchesLeave() const {
    return pace_.matchesLeave.value_or(setup().matchesLeave());
}

Events Play::closeCards(Time now) {
    closedAt_ = now;
    return showsAll() ? game_.hideAll() : game_.turnBack();
}

Events Play::removePairs(Time now) {
    Events events;
    while (!leaving_.empty() && leaving_.front().at <= now) {
        append(events, game_.remove(leaving_.front().pair));
        leaving_.pop_front();
    }
    return events;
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
