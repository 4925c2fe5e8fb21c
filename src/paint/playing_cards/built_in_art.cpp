#include "built_in_art.h"

#include "back_pattern.h"
#include "card_canvas.h"
#include "card_face.h"
#include "faces.h"

#include <QPainter>

namespace cardmatch {
namespace {

/// Paints a blank card in `bounds`, and calls `paintPicture` in the canvas's units.
void paintCard(QPainter& painter, const QRectF& bounds, const auto& paintPicture) {
    if (bounds.isEmpty()) {
        return;
    }
    const SavedPainter saved(painter);
    startCard(painter, bounds, canvas.size());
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
