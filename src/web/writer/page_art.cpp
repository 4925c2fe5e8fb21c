#include "page_art.h"

#include "card_canvas.h"
#include "card_face.h"
#include "compact_svg.h"
#include "side_painting.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <functional>

namespace cardmatch {
namespace {

QString drawingOf(const QRectF& bounds, const std::function<void(QPainter&)>& paint) {
    QBuffer document;
    QSvgGenerator generator;
    generator.setOutputDevice(&document);
    generator.setViewBox(bounds);
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return compactSvg(document.data());
}

} // namespace

QJsonObject faceDrawings(BuiltInArt::Style style) {
    const BuiltInArt art(style);
    QJsonObject drawings;
    for (Face face = 0; face < playingCardFaces; ++face) {
        drawings[QString::fromStdString(playingCardOf(face).code())] =
            drawingOf(canvas, [&](QPainter& painter) { art.paintFace(painter, face, canvas); });
    }
    return drawings;
}

QString cardBackDrawing() {
    return drawingOf(canvas, [](QPainter& painter) { BuiltInArt().paintBack(painter, canvas); });
}

QString deckBackDrawing() {
    const QRectF bounds({}, usualSideShape * canvas.width());
    return drawingOf(bounds, [&](QPainter& painter) { paintSideBack(painter, bounds); });
}

} // namespace cardmatch
