#pragma once

#include "play.h"

#include <QObject>
#include <QTimer>

namespace cardmatch {

/// Runs the current game against a clock, and tells the rest of the window what happens.
class GameDriver final : public QObject {
    Q_OBJECT

public:
    GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent = nullptr);

    [[nodiscard]] const Play& play() const { return play_; }
    [[nodiscard]] std::optional<Wait> wait() const { return play_.wait(now()); }

    /// Replaces the game. Nothing that was due in the old one happens.
    void start(const Setup& setup);
    void reset() { start(play_.setup().reshuffled()); }
    void restart() { start(play_.setup()); }

    void flip(Place place) { publish(play_.flip(place, now())); }

    /// Does what is due at the clock's time. The timer calls it at each deadline.
    void advance() { publish(play_.advance(now())); }

signals:
    void started();
    void happened(const cardmatch::Events& events);

private:
    [[nodiscard]] Time now() const { return clock_() - origin_; }
    void publish(const Events& events);

    Clock clock_;
    Time origin_;
    Pace pace_;
    Play play_;
    QTimer timer_;
};

} // namespace cardmatch
