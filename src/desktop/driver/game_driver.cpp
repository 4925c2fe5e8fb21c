#include "game_driver.h"

#include <algorithm>
#include <utility>

namespace cardmatch {

GameDriver::GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent)
    : QObject(parent), clock_(std::move(clock)), origin_(clock_()), play_(setup, pace) {
    // The default kind of timer may be 5% early or late.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &GameDriver::advance);
    connect(&thinker_, &ComputerThinker::chose, this, &GameDriver::aim);
    armTimer();
}

void GameDriver::begin(Play next) {
    noteSeenDeal();
    if (hasSeen(next.setup())) {
        next.markRepeated();
    }
    replace(std::move(next));
}

void GameDriver::setPace(Pace pace) {
    play_.setPace(pace);
    armTimer();
    emit retimed();
}

void GameDriver::setPaused(bool paused) {
    if (paused == isPaused()) {
        return;
    }
    if (paused) {
        pausedAt_ = clock_();
    } else {
        origin_ += clock_() - *std::exchange(pausedAt_, std::nullopt);
    }
    armTimer();
    emit retimed();
}

void GameDriver::noteSeenDeal() {
    const Record& record = play_.record();
    if ((!record.flips.empty() || record.helped || record.repeated) && !hasSeen(record.setup)) {
        seenDeals_.push_back(record.setup);
    }
}

bool GameDriver::hasSeen(const Setup& setup) const {
    return std::ranges::any_of(seenDeals_,
                               [&](const Setup& seen) { return seen.isSameDeal(setup); });
}

void GameDriver::replace(Play next) {
    noteSeenDeal();
    emit aboutToStart();
    play_ = std::move(next);
    pointedAt_.reset();
    thinker_.forget();
    origin_ = pausedAt_.value_or(clock_());
    armTimer();
    emit started();
}

void GameDriver::aim(Place place) {
    play_.aim(place, now());
    publish({});
}

void GameDriver::publish(const Events& events) {
    armTimer();
    if (play_.awaitsAim()) {
        thinker_.think(play_.record());
    }
    if (pointedAt_ != play_.pointedAt()) {
        pointedAt_ = play_.pointedAt();
        emit pointed(pointedAt_);
    }
    if (!events.empty()) {
        emit happened(events);
    }
}

void GameDriver::armTimer() {
    if (const auto deadline = play_.deadline(); deadline && !isPaused()) {
        timer_.start(std::max(*deadline - now(), Time{}));
    } else {
        timer_.stop();
    }
}

} // namespace cardmatch

#include "moc_game_driver.cpp"
