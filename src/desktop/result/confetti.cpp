#include "confetti.h"

#include "pace.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace cardmatch {

// Each shoots up from below the middle, and then floats down. The start of the burst is its seed.
void Confetti::forEachPiece(const auto& use) const {
    constexpr std::array<QRgb, 5> colors{0xffc53d, 0xff6b8b, 0x6fd0ff, 0xffc53d, 0xffffff};
    constexpr qreal rising = 0.3;
    QRandomGenerator random(static_cast<quint32>(start_.count()));
    const auto between = [&](qreal low, qreal high) { return low + random.bounded(high - low); };
    const qreal size = std::max(14, std::min(width(), height()) / 36);
    for (std::size_t piece = 0; piece < 80; ++piece) {
        const qreal progress = std::min(age_ / (Pace::celebration * between(0.65, 1)), 1.0);
        const qreal belowPeak = progress < rising ? std::pow(1 - progress / rising, 3)
                                                  : std::pow((progress - rising) / (1 - rising), 2);
        const qreal x = width() * (0.5 + between(-0.56, 0.56) * (1 - std::pow(1 - progress, 4)));
        const qreal y = height() * (1 - between(0.5, 1.02) * (1 - belowPeak)) + size;
        use(QRectF(-size / 3, -size / 2, size * 2 / 3, size),
            QTransform::fromTranslate(x, y).rotate(between(-900, 900) * progress),
            QColor(colors.at(piece % colors.size())));
    }
}

Confetti::Confetti(Clock clock, QWidget* parent) : QWidget(parent), clock_(std::move(clock)) {
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&frames_, &QTimer::timeout, this, [this] {
        const auto repaint = [this](const QRectF& shape, const QTransform& place, QColor) {
            update(place.mapRect(shape).toAlignedRect().adjusted(-1, -1, 1, 1));
        };
        forEachPiece(repaint);
        age_ = clock_() - start_;
        forEachPiece(repaint);
        if (age_ >= Pace::celebration || isHidden()) {
            frames_.stop();
            hide();
        }
    });
}

void Confetti::burst() {
    start_ = clock_();
    age_ = {};
    setGeometry(parentWidget()->rect());
    raise();
    show();
    frames_.start(16);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    forEachPiece([&](const QRectF& shape, const QTransform& place, QColor color) {
        painter.setTransform(place);
        painter.setBrush(color);
        painter.drawRoundedRect(shape, 2, 2);
    });
}

} // namespace cardmatch

#include "moc_confetti.cpp"
