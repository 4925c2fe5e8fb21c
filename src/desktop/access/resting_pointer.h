#pragma once

#include "game_clock.h"

#include <QAbstractButton>
#include <QPointer>
#include <QTimer>

#include <functional>
#include <optional>

namespace cardmatch {

class GameController;

/// Presses the button on which the pointer rests, once, and shows the time running. The pointer
/// has to come to a button: one that appears under it is not pressed. The time starts once the
/// game takes picks.
class RestingPointer final : public QObject {
    Q_OBJECT

public:
    using Filter = std::function<bool(QAbstractButton*)>;

    /// It presses only the buttons of `window` that `isTarget` accepts.
    RestingPointer(QWidget& window, const GameController& game, Filter isTarget, Clock clock);

    /// Zero turns it off.
    void setDwell(Time dwell);

    /// Catches up with the clock. A timer calls it while the pointer rests.
    void advance();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Dial;

    void restOn(QAbstractButton* button);
    void stop();

    QWidget& window_;
    const GameController& game_;
    Filter isTarget_;
    Clock clock_;
    Time dwell_{};
    Time since_{};
    QPoint pointer_;
    std::optional<QPoint> pickedAt_; ///< Until the pointer has really left there.
    QPointer<QAbstractButton> target_;
    Dial* dial_ = nullptr; ///< Made when it is first needed.
    QTimer frames_;
};

} // namespace cardmatch
