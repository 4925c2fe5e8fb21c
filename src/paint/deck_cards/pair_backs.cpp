#include "card_canvas.h"
#include "pair_art.h"

#include <QRadialGradient>

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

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
        const bool isLarge = row % 2 == 0;
        QPainterPath stars; // A browser pays for each path on each card.
        for (int column = row % 2; column < columns; column += 2) {
            const QPointF at(field.left() + (column + 0.5) * field.width() / columns,
                             field.top() + (row + 0.5) * field.height() / rows);
            stars.addPath(star(at, isLarge ? 10 : 4.5));
        }
        painter.fillPath(stars, isLarge ? haze : ink::gold);
    }
}

void paintCompassStar(QPainter& painter, QPointF center, qreal radius) {
    paintDisc(painter, center, radius * 1.1, midnight);
    paintDisc(painter, center, radius, ink::gold);
    paintDisc(painter, center, radius * 0.95, midnight);
    painter.fillPath(star(center, radius * 0.66, 45), haze);
    painter.fillPath(star(center, radius * 0.9), ink::gold);
    painter.fillPath(star(center, radius * 0.45), starlight);
}

} // namespace

// A night sky, which looks the same upside down.
void PairArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) {
        painter.setBrush(midnight);
        painter.drawRoundedRect(shrunk(card, 8), 9, 9);
        painter.setBrush(ink::gold);
        painter.drawRoundedRect(shrunk(card, 13), 6, 6);
        QRadialGradient glow(card.center(), std::hypot(card.width(), card.height()) / 2);
        glow.setColorAt(0.25, ink::dusk);
        glow.setColorAt(0.9, night);
        painter.setBrush(glow);
        painter.drawRoundedRect(shrunk(card, 15), 4.5, 4.5);
        painter.setBrush(Qt::NoBrush); // Or an SVG file would repeat the gradient with each path.
        paintStarField(painter, shrunk(card, 19));
        paintCompassStar(painter, card.center(), std::min(card.width(), card.height()) * 0.23);
    });
}

// Slanting stripes, which also look the same upside down.
void PairArt::paintSecondBack(QPainter& painter, const QRectF& bounds) const {
    constexpr QColor rust{0xa8, 0x43, 0x0c};
    constexpr QColor amber{0xf5, 0x9e, 0x2b};
    constexpr qreal spacing = 48;
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) {
        painter.setBrush(rust);
        painter.drawRoundedRect(shrunk(card, 8), 9, 9);
        const QRectF field = shrunk(card, 15);
        painter.fillRect(field, starlight);
        painter.setBrush(amber);
        const qreal reach = field.height();
        const int count = static_cast<int>((field.width() + reach) / 2 / spacing) + 1;
        for (int stripe = -count; stripe <= count; ++stripe) {
            const QPointF middle = field.center() + QPointF(stripe * spacing, 0);
            const QPointF along(reach, -reach);
            const QPointF across(spacing / 4, 0);
            const QPolygonF band({middle - along - across, middle + along - across,
                                  middle + along + across, middle - along + across});
            painter.drawPolygon(band.intersected(field));
        }
    });
}

} // namespace cardmatch
