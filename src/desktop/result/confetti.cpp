#include "confetti.h"

#include "pace.h"

#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace cardmatch {

Confetti::Confetti(Clock clock, QWidget* parent) : QWidget(parent), clock_(std::move(clock)) {
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &Confetti::animate);
}

void Confetti::burst() {
    constexpr std::array<QRgb, 5> colors{0xffc53d, 0xff6b8b, 0x6fd0ff, 0xffc53d, 0xffffff};
    constexpr std::size_t count = 80;
    const auto between = [](qreal low, qreal high) {
        return std::lerp(low, high, QRandomGenerator::global()->generateDouble());
    };
    pieces_.clear();
    while (pieces_.size() < count) {
        pieces_.push_back({.drift = between(-0.56, 0.56),
                           .peak = between(0.5, 1.02),
                           .spin = between(-900, 900),
                           .flight = std::chrono::round<Time>(Pace::celebration * between(0.65, 1)),
                           .color = colors.at(pieces_.size() % colors.size())});
    }
    start_ = clock_();
    age_ = {};
    setGeometry(parentWidget()->rect());
    raise();
    show();
    frames_.start();
}

void Confetti::animate() {
    repaintPieces();
    age_ = clock_() - start_;
    repaintPieces();
    if (age_ >= Pace::celebration) {
        hide();
    }
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const qreal size = pieceSize();
    for (const Piece& piece : pieces_) {
        const QPointF at = positionOf(piece);
        painter.setTransform(
            QTransform::fromTranslate(at.x(), at.y()).rotate(piece.spin * progressOf(piece)));
        painter.setBrush(piece.color);
        painter.drawRoundedRect(QRectF(-size / 3, -size / 2, size * 2 / 3, size), 2, 2);
    }
}

// A window that is minimized hides it too, and would bring it back frozen.
void Confetti::hideEvent(QHideEvent* /*event*/) {
    frames_.stop();
    pieces_.clear();
}

qreal Confetti::progressOf(const Piece& piece) const {
    return std::min(std::chrono::duration<qreal>(age_) / piece.flight, 1.0);
}

// It shoots up from below the middle, and then floats down.
QPointF Confetti::positionOf(const Piece& piece) const {
    constexpr qreal rising = 0.3;
    const qreal progress = progressOf(piece);
    const qreal belowPeak = progress < rising ? std::pow(1 - progress / rising, 3)
                                              : std::pow((progress - rising) / (1 - rising), 2);
    const qreal spread = 1 - std::pow(1 - progress, 4);
    return {width() * (0.5 + piece.drift * spread),
            height() * (1 - piece.peak * (1 - belowPeak)) + pieceSize()};
}

int Confetti::pieceSize() const {
    return std::max(14, std::min(width(), height()) / 36);
}

void Confetti::repaintPieces() {
    const QPoint reach = QPoint(1, 1) * (pieceSize() * 3 / 4);
    for (const Piece& piece : pieces_) {
        const QPoint at = positionOf(piece).toPoint();
        update(QRect(at - reach, at + reach));
    }
}

} // namespace cardmatch

#include "moc_confetti.cpp"
