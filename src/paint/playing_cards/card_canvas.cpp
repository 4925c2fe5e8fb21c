#include "card_canvas.h"

#include "card_art.h"

#include <QTransform>

#include <charconv>
#include <cmath>

namespace cardmatch {

void paintOnBlankCard(QPainter& painter, const QRectF& bounds,
                      const std::function<void(const QRectF& card)>& paintOn,
                      std::optional<qreal> height) {
    if (bounds.isEmpty()) {
        return;
    }
    const QRectF card(0, 0, canvas.width(),
                      height.value_or(bounds.height() * (canvas.width() / bounds.width())));
    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(bounds.topLeft());
    // Under an exactly even scale, Qt draws lines thinner than a pixel by a quicker method that
    // blurs the figures' outlines.
    constexpr qreal uneven = 1 - 1e-7;
    painter.scale(bounds.width() / card.width(), uneven * bounds.height() / card.height());

    // The edge is a filled ring, not a stroke, so that none of it falls outside the card.
    const QTransform toDevice = painter.deviceTransform();
    const qreal pixel = 1 / std::hypot(toDevice.m11(), toDevice.m12());
    const qreal edge = std::clamp(pixel, 0.8, 3.0);
    const qreal radius = card.width() * CardArt::cornerShare;
    painter.setBrush(ink::edge);
    painter.drawRoundedRect(card, radius, radius);
    painter.setBrush(ink::paper);
    painter.drawRoundedRect(shrunk(card, edge), radius - edge, radius - edge);
    paintOn(card);
}

QPainterPath pathFrom(std::string_view notation) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const char* const end = notation.data() + notation.size();
    for (const char* next = notation.data(); next != end;) {
        const char command = *next++;
        std::array<qreal, 6> at{};
        for (qreal& number : at) { // Each command has as many as it needs.
            next = std::from_chars(next, end, number).ptr;
            next += next != end && (*next == ' ' || *next == ',') ? 1 : 0;
        }
        if (command == 'M') {
            path.moveTo(at[0], at[1]);
        } else if (command == 'L') {
            path.lineTo(at[0], at[1]);
        } else if (command == 'Q') {
            path.quadTo(at[0], at[1], at[2], at[3]);
        } else if (command == 'C') {
            path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        } else {
            Q_ASSERT(command == 'Z');
            path.closeSubpath();
        }
    }
    return path;
}

QPainterPath withMirrorImage(QPainterPath half) {
    // Reversed, so that both halves wind the same way and leave no seam where they touch.
    half.addPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return half;
}

} // namespace cardmatch
