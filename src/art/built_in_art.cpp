#include "built_in_art.h"

#include "back_pattern.h"
#include "card_canvas.h"
#include "card_face.h"
#include "large_index_face.h"
#include "traditional_face.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

/// The edge is a filled ring, not a stroke, so that none of it falls outside the card.
void paintBlankCard(QPainter& painter) {
    const QTransform toDevice = painter.deviceTransform();
    const qreal pixel = 1 / std::hypot(toDevice.m11(), toDevice.m12());
    const qreal edge = std::clamp(pixel, 0.8, 3.0);
    const qreal radius = canvas.width() * CardArt::cornerShare;
    painter.setBrush(ink::edge);
    painter.drawRoundedRect(canvas, radius, radius);
    painter.setBrush(ink::paper);
    painter.drawRoundedRect(canvasInset(edge), radius - edge, radius - edge);
}

/// Paints a blank card in `bounds`, and calls `paintPicture` in the canvas's units.
void paintCard(QPainter& painter, const QRectF& bounds, const auto& paintPicture) {
    if (bounds.isEmpty()) {
        return;
    }
    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(bounds.topLeft());
    // Under an exactly even scale, Qt draws lines thinner than a pixel by a quicker method that
    // blurs the figures' outlines.
    constexpr qreal uneven = 1 - 1e-7;
    painter.scale(bounds.width() / canvas.width(), uneven * bounds.height() / canvas.height());
    paintBlankCard(painter);
    paintPicture();
}

} // namespace

QSizeF BuiltInArt::shape() const {
    return canvas.size();
}

void BuiltInArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintCard(painter, bounds, [&] { paintBackPattern(painter); });
}

void BuiltInArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    const PlayingCard card = playingCardOf(face);
    paintCard(painter, bounds, [&] {
        if (style_ == Style::LargeIndex) {
            paintLargeIndexFace(painter, card);
        } else {
            paintTraditionalFace(painter, card);
        }
    });
}

} // namespace cardmatch
