#pragma once

#include "computer_thinker.h"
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
    [[nodiscard]] Time elapsed() const { return play_.elapsed(now()); }
    [[nodiscard]] bool isPaused() const { return pausedAt_.has_value(); }

    /// These replace the game. Nothing that was due in the old one happens.
    void start(const Setup& setup) { begin(Play(setup, play_.pace())); }
    void reset() { start(play_.setup().reshuffled()); }
    void rematch() { start(play_.setup().rematch()); }
    void restart() { begin(play_.restarted()); }

    /// Throws as Play::resumed() does, and then changes nothing.
    void resume(const Record& record) { replace(Play::resumed(record, play_.pace())); }

    void flip(Place place) { publish(play_.flip(place, now())); }

    /// Does what is due at the clock's time. The timer calls it at each deadline.
    void advance() { publish(play_.advance(now())); }

    /// It emits happened() with no events, so that the mark is saved.
    void markHelped() {
        play_.markHelped();
        emit happened({});
    }

    void setPace(Pace pace);
    void updateDeck(const SharedDeck& deck) { play_.updateDeck(deck); }

    /// While it is paused no time passes in the game.
    void setPaused(bool paused);

signals:
    /// The game in play() is about to be replaced.
    void aboutToStart();
    void started();
    void happened(const cardmatch::Events& events);

    /// A computer shows the card that it is about to turn, or has stopped showing it.
    void pointed(std::optional<cardmatch::Place> place);

    /// wait() or isPaused() changed, though nothing happened on the table.
    void retimed();

private:
    [[nodiscard]] Time now() const { return pausedAt_.value_or(clock_()) - origin_; }
    void noteSeenDeal();
    [[nodiscard]] bool hasSeen(const Setup& setup) const;
    void begin(Play next);
    void replace(Play next);
    void aim(Place place);
    void publish(const Events& events);
    void armTimer();

    Clock clock_;
    Time origin_;
    std::optional<Time> pausedAt_;
    Play play_;
    std::optional<Place> pointedAt_;
    QTimer timer_;
    std::vector<Setup> seenDeals_; ///< Those that were left after a card was shown.
    ComputerThinker thinker_;
};

} // namespace cardmatch
