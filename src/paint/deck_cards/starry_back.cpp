#include "starry_back.h"

#include "card_canvas.h"

#include <QRadialGradient>

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

constexpr QColor dusk{0x37, 0x5c, 0xbd};
constexpr QColor night{0x1d, 0x2f, 0x78};
constexpr QColor midnight{0x13, 0x1e, 0x52};
constexpr QColor haze{0x6f, 0x93, 0xe3};
constexpr QColor starlight{0xfb, 0xe6, 0xad};

QPainterPath star(QPointF center, qreal radius, qreal degrees = 0) {
    return QTransform::fromTranslate(center.x(), center.y())
        .rotate(degrees)
        .scale(radius / 50, radius / 50)
        .map(pathFrom("M0,-50 Q8,-8 50,0 Q8,8 0,50 Q-8,8 -50,0 Q-8,-8 0,-50 Z"));
}

/// Stars and dots by turns, in odd numbers of rows and columns, so that each corner has a star.
void paintStarField(QPainter& painter, const QRectF& field) {
    constexpr qreal spacing = 21;
    const auto oddCount = [](qreal length) { return static_cast<int>(length / spacing) | 1; };
    const int columns = oddCount(field.width());
    const int rows = oddCount(field.height());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF at(field.left() + (column + 0.5) * field.width() / columns,
                             field.top() + (row + 0.5) * field.height() / rows);
            if ((row + column) % 2 != 0) {
                continue;
            }
            const bool isLarge = row % 2 == 0;
            painter.fillPath(star(at, isLarge ? 10 : 4.5), isLarge ? haze : ink::gold);
        }
    }
}

void paintCompassStar(QPainter& painter, QPointF center, qreal radius) {
    const auto paintDisc = [&](qreal share, QColor color) {
        painter.setBrush(color);
        painter.drawEllipse(center, radius * share, radius * share);
    };
    paintDisc(1.1, midnight);
    paintDisc(1, ink::gold);
    paintDisc(0.95, midnight);
    painter.fillPath(star(center, radius * 0.66, 45), haze);
    painter.fillPath(star(center, radius * 0.9), ink::gold);
    painter.fillPath(star(center, radius * 0.45), starlight);
}

} // namespace

void paintStarryBack(QPainter& painter, const QRectF& card) {
    const auto inset = [&](qreal margin) { return card.marginsRemoved(QMarginsF() + margin); };
    painter.setBrush(midnight);
    painter.drawRoundedRect(inset(8), 9, 9);
    painter.setBrush(ink::gold);
    painter.drawRoundedRect(inset(13), 6, 6);
    QRadialGradient glow(card.center(), std::hypot(card.width(), card.height()) / 2);
    glow.setColorAt(0.25, dusk);
    glow.setColorAt(0.9, night);
    painter.setBrush(glow);
    painter.drawRoundedRect(inset(15), 4.5, 4.5);
    paintStarField(painter, inset(19));
    paintCompassStar(painter, card.center(), std::min(card.width(), card.height()) * 0.23);
}

} // namespace cardmatch
