#pragma once

#include "game_clock.h"

#include <QTimer>
#include <QWidget>

#include <vector>

namespace cardmatch {

/// One burst of confetti over its parent. Clicks go through it, and it ends by itself.
class Confetti final : public QWidget {
    Q_OBJECT

public:
    Confetti(Clock clock, QWidget* parent);

    void burst();

    /// Moves every piece to where it is at the clock's time. A timer calls it while any flies.
    void animate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Piece {
        qreal drift = 0; ///< In widths of the parent.
        qreal peak = 0;  ///< In its heights.
        qreal spin = 0;  ///< In degrees.
        Time flight{};
        QColor color;
    };

    [[nodiscard]] qreal progressOf(const Piece& piece) const;
    [[nodiscard]] QPointF positionOf(const Piece& piece) const;
    [[nodiscard]] int pieceSize() const;
    void repaintPieces();

    Clock clock_;
    Time start_{};
    Time age_{};
    std::vector<Piece> pieces_;
    QTimer frames_;
};

} // namespace cardmatch
