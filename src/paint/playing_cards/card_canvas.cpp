#include "card_canvas.h"

#include "card_art.h"

#include <QTransform>

#include <charconv>
#include <cmath>

namespace cardmatch {
namespace {

void skipSeparators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" ,"), text.size()));
}

qreal takeNumber(std::string_view& text) {
    qreal number = 0;
    const char* const start = text.data();
    const auto result = std::from_chars(start, start + text.size(), number);
    Q_ASSERT(result.ec == std::errc{});
    text.remove_prefix(result.ptr - start);
    skipSeparators(text);
    return number;
}

QPointF takePoint(std::string_view& text) {
    const qreal x = takeNumber(text);
    return {x, takeNumber(text)};
}

} // namespace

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
    while (!notation.empty()) {
        const char command = notation.front();
        notation.remove_prefix(1);
        skipSeparators(notation);
        if (command == 'M') {
            path.moveTo(takePoint(notation));
        } else if (command == 'L') {
            path.lineTo(takePoint(notation));
        } else if (command == 'Q') {
            const QPointF control = takePoint(notation);
            path.quadTo(control, takePoint(notation));
        } else if (command == 'C') {
            const QPointF first = takePoint(notation);
            const QPointF second = takePoint(notation);
            path.cubicTo(first, second, takePoint(notation));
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
