#include "play.h"

#include "replay.h"

#include <cassert>

namespace cardmatch {

Play::Play(Record start, Pace pace)
    : record_(std::move(start)), pace_(pace),
      game_(record_.deal, record_.setup.seating(), record_.setup.isFaceUp) {
    showBacks();
}

Play::Play(const Setup& setup, Pace pace) : Play(Record::dealt(setup), pace) {
    offerFirstLook();
}

Play Play::restarted() const {
    // Not dealt anew, since the deck may have changed.
    Play again({.setup = setup(),
                .deal = record_.deal,
                .pairs = record_.pairs,
                .helped = setup().isHelped(),
                .repeated = record_.repeated},
               pace_);
    again.offerFirstLook();
    return again;
}

void Play::updateDeck(const SharedDeck& deck) {
    Setup& setup = record_.setup;
    assert(setup.source == deck && deck.largestBoard() >= fewestPairs);
    if (setup.practice.empty()) {
        setup.pairs = setup.pairCount();
    }
    setup.source = deck;
}

void Play::fitTo(Viewport viewport, Time now) {
    // A new window may still be finding its size as the first look begins.
    if ((showsAll() && now < bounceTime) || !record_.hasShownCards() ||
        (setup().isFaceUp && record_.flips.empty())) {
        const Grid grid = gridFor(record_.deal.grid, viewport);
        record_.shownRows = grid == record_.deal.grid ? std::nullopt : std::optional(grid.rows());
        game_.arrange(grid.rows());
    }
}

void Play::offerFirstLook() {
    if (pace_.firstLook > Time{} && !table().isFaceUp) {
        game_.showAll();
        record_.firstLook = true;
        markHelped();
    }
}

void Play::showBacks() {
    game_.setBacksDiffer(pace_.backsDiffer && !record_.pairs.empty() && !table().isFaceUp);
}

Play Play::resumed(const Record& record, Pace pace) {
    assert(couldBePlayed(record));
    const Replay replay(record);
    Play play(record, pace);
    play.game_ = replay.game;
    play.showBacks();
    play.game_.arrange(record.shownGrid().rows());
    if (!record.flips.empty()) {
        play.firstFlipAt_ = -record.duration(); // So the game goes on at time zero.
    }
    const std::size_t leavers = replay.turned.size() - (play.table().isOver() ? 2 : 0);
    for (std::size_t index = 1; index < leavers && play.matchesLeave(); index += 2) {
        const Turned& first = replay.turned[index - 1];
        if (const Turned& second = replay.turned[index]; first.card.key == second.card.key) {
            play.game_.remove({first.place, second.place});
        }
    }
    return play;
}

Phase Play::phase() const {
    if (table().isOver()) {
        return Phase::Over;
    }
    if (showsAll()) {
        return Phase::FirstLook;
    }
    if (showsMiss()) {
        return Phase::Miss;
    }
    return record_.flips.size() % 2 == 0 ? Phase::FirstCard : Phase::SecondCard;
}

std::optional<Time> Play::deadline() const {
    const Time next = std::min(
        {waitEnd().value_or(Time::max()), leaving_.empty() ? Time::max() : leaving_.front().at,
         restEnd().value_or(Time::max()), aim_ ? aim_->turnsAt : Time::max()});
    return next == Time::max() ? std::nullopt : std::optional(std::max(next, quietAt_));
}

bool Play::isTurnOver() const {
    return showsMiss() && table().seating.seats > 1 && table().turn == lastFlipBy_;
}

bool Play::isComputersTurn() const {
    return !table().isOver() && setup().isComputer(table().turn);
}

bool Play::awaitsPick() const {
    const bool holdsMiss = showsMiss() && (onlyTimeEndsMiss() || isTurnOver());
    return !table().isOver() && !showsAll() && !holdsMiss && !isComputersTurn();
}

std::optional<Place> Play::pointedAt() const {
    return aim_ ? std::optional(aim_->place) : std::nullopt;
}

std::optional<Wait> Play::wait(Time now) const {
    const auto end = setup().isFaceUp ? std::nullopt : waitEnd();
    return end ? std::optional(Wait{*end - lastFlipAt_, std::max(*end - now, Time{})})
               : std::nullopt;
}

Time Play::elapsed(Time now) const {
    return table().isOver() ? record_.duration() : now - firstFlipAt_.value_or(now);
}

void Play::setSounding(bool sounding, Time now) {
    quietAt_ = sounding ? now + Pace::longestSound : std::min(quietAt_, now + breath);
}

Events Play::setPace(Pace pace) {
    // Backs that were seen have helped, even if they are alike again by the next flip.
    if (!table().hasSecondBack.empty() && !pace.backsDiffer && !table().isOver()) {
        record_.helped = true;
    }
    pace_ = pace;
    showBacks();
    return endUntimedTurn();
}

Events Play::flip(Place place, Time now) {
    const Seat picker = table().turn;
    Events events = advance(now);
    if (showsAll()) {
        append(events, closeCards(now));
        return events;
    }
    if (setup().isComputer(picker) || now < deafUntil_) {
        return events;
    }
    if (pickEndsMiss(place, now)) {
        append(events, closeCards(now));
    }
    if (table().isFaceUp && phase() == Phase::SecondCard && place == record_.flips.back().place &&
        now - lastFlipAt_ >= bounceTime &&
        (record_.pairs.empty() || sideOf(record_.pairs, record_.deal.cards[place].face)
                                      .sound.empty())) { // That sounds again.
        record_.flips.pop_back();
        append(events, game_.putBack());
        deafUntil_ = now + pace_.holdOff;
        return events;
    }
    // A pick that was made in one player's turn never turns a card for the next.
    if (table().turn == picker && game_.canFlip(place)) {
        append(events, turn(place, now));
        deafUntil_ = now + pace_.holdOff;
    }
    return events;
}

void Play::aim(Place place, Time now) {
    assert(awaitsAim_ && game_.canFlip(place));
    awaitsAim_ = false;
    aim_ = Aim{place, now + computerPointsFor};
}

Events Play::advance(Time now) {
    if (now < quietAt_) {
        return {};
    }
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
    const Seat next = (lastFlipBy_ + 1) % table().seating.seats;
    if (pace_.missEnd == MissEnd::Pick && !setup().isComputer(next)) {
        return std::nullopt;
    }
    const Time length =
        table().isFaceUp ? std::min(pace_.missTime, longestOpenMiss) : pace_.missTime;
    return lastFlipAt_ + std::max(length, shortestMiss());
}

std::optional<Time> Play::restEnd() const {
    if (!isComputersTurn() || showsMiss() || showsAll() || awaitsAim_ || aim_) {
        return std::nullopt;
    }
    const Time lastPairLeavesAt = leaving_.empty() ? Time{} : leaving_.back().at;
    return std::max(std::max(lastFlipAt_, closedAt_) + computerRestsFor, lastPairLeavesAt);
}

bool Play::onlyTimeEndsMiss() const {
    return pace_.missEnd == MissEnd::Timer && !table().isFaceUp;
}

Time Play::shortestMiss() const {
    return setup().isComputer(lastFlipBy_) ? shortestComputerMiss : Time{};
}

bool Play::pickEndsMiss(Place place, Time now) const {
    const auto miss = game_.miss();
    if (!miss || onlyTimeEndsMiss()) {
        return false;
    }
    // So soon after the miss, a pick is a hasty one from the turn that has just ended.
    if (lastFlipBy_ != table().turn && now - lastFlipAt_ < std::max(bounceTime, shortestMiss())) {
        return false;
    }
    const bool isOfMiss = place == miss->first || place == miss->second;
    return isOfMiss ? now - lastFlipAt_ >= bounceTime : table().canBePicked(place);
}

bool Play::matchesLeave() const {
    return pace_.matchesLeave.value_or(setup().source.matchesLeave() || table().isFaceUp);
}

// With no timer the next player begins while the miss is showing.
Events Play::endUntimedTurn() {
    return waitEnd() ? Events() : game_.endTurn();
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
    lastFlipBy_ = table().turn;
    record_.helped = record_.helped || !table().hasSecondBack.empty();
    if (game_.replacesFirst(place)) {
        record_.flips.pop_back();
    }
    record_.flips.push_back({place, now - *firstFlipAt_});
    Events events = game_.flip(place);
    // The last pair stays, so that it can be seen beside the winning message.
    const auto* matched = findEvent<Matched>(events);
    if (matched != nullptr && matchesLeave() && !table().isOver()) {
        leaving_.push_back({matched->guess, now + matchShownFor});
    } else if (table().isOver() && setup().isFaceUp) { // Alone it would look still to be played.
        leaving_.clear();
        game_.bringBack();
    }
    append(events, endUntimedTurn());
    return events;
}

} // namespace cardmatch
