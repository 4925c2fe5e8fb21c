#include "blank_card.h"

#include "card_art.h"
#include "card_canvas.h"

#include <algorithm>
#include <cmath>

namespace cardmatch {

void startCard(QPainter& painter, const QRectF& bounds, QSizeF units) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(bounds.topLeft());
    // Under an exactly even scale, Qt draws lines thinner than a pixel by a quicker method that
    // blurs the figures' outlines.
    constexpr qreal uneven = 1 - 1e-7;
    painter.scale(bounds.width() / units.width(), uneven * bounds.height() / units.height());

    // The edge is a filled ring, not a stroke, so that none of it falls outside the card.
    const QRectF card({}, units);
    const QTransform toDevice = painter.deviceTransform();
    const qreal pixel = 1 / std::hypot(toDevice.m11(), toDevice.m12());
    const qreal edge = std::clamp(pixel, 0.8, 3.0);
    const qreal radius = card.width() * CardArt::cornerShare;
    painter.setBrush(ink::edge);
    painter.drawRoundedRect(card, radius, radius);
    painter.setBrush(ink::paper);
    painter.drawRoundedRect(card.adjusted(edge, edge, -edge, -edge), radius - edge, radius - edge);
}

} // namespace cardmatch
