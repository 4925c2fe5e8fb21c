#include "game_driver.h"

#include <algorithm>
#include <utility>

namespace cardmatch {

GameDriver::GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent)
    : QObject(parent), clock_(std::move(clock)), origin_(clock_()), pace_(pace),
      play_(setup, pace) {
    // The default kind of timer may be 5% early or late.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &GameDriver::advance);
}

void GameDriver::start(const Setup& setup) {
    play_ = Play(setup, pace_);
    origin_ = clock_();
    timer_.stop();
    emit started();
}

void GameDriver::publish(const Events& events) {
    if (const auto deadline = play_.deadline()) {
        timer_.start(std::max(*deadline - now(), Time{}));
    } else {
        timer_.stop();
    }
    if (!events.empty()) {
        emit happened(events);
    }
}

} // namespace cardmatch
