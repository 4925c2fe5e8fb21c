#pragma once

#include "game_clock.h"

#include <QTimer>
#include <QWidget>

namespace cardmatch {

/// One burst of confetti over its parent. Clicks go through it, and it ends by itself.
class Confetti final : public QWidget {
    Q_OBJECT

public:
    Confetti(Clock clock, QWidget* parent);

    void burst();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Calls `use` with the shape, the place and the color of each piece as it is now.
    void forEachPiece(const auto& use) const;

    Clock clock_;
    Time start_{};
    Time age_{};
    QTimer frames_;
};

} // namespace cardmatch
