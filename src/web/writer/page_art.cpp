#include "card_face.h"
#include "page_assets.h"
#include "pair_art.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace cardmatch {
namespace {

constexpr qreal stepsPerUnit = 10;

void appendSteps(QString& path, int steps) {
    if (steps >= 0 && !path.back().isLetter()) {
        path += ' ';
    }
    path += QString::number(steps / stepsPerUnit);
}

/// The generator writes "M1,2 L3,4 C…" and closes nothing. Relative coordinates recur wherever a
/// shape does, and so compress far better: the full page is a tenth smaller.
QString relativePath(const QString& absolute) {
    static const QRegularExpression point(R"(([MLC]?)([^ ,]+),([^ ,]+))");
    QString path;
    QPoint start;
    QPoint current;
    QPoint origin; // Of the present command.
    const auto closeLoop = [&] {
        if (!path.isEmpty() && current == start) {
            path += 'z';
        }
    };
    for (const QRegularExpressionMatch& match : point.globalMatch(absolute)) {
        const QString command = match.captured(1);
        if (command == "M") {
            closeLoop();
        }
        if (!command.isEmpty()) {
            path += command.toLower();
            origin = current;
        }
        const QPointF exact(match.capturedView(2).toDouble(), match.capturedView(3).toDouble());
        current = (exact * stepsPerUnit).toPoint();
        start = command == "M" ? current : start;
        appendSteps(path, current.x() - origin.x());
        appendSteps(path, current.y() - origin.y());
    }
    closeLoop();
    return path;
}

QString drawingOf(const QRectF& bounds, const std::function<void(QPainter&)>& paint) {
    QBuffer document;
    QSvgGenerator generator;
    generator.setOutputDevice(&document);
    generator.setViewBox(bounds);
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // Without what changes no pixel, the halves of a court card lie near enough to compress as one.
    static const QRegularExpression unseen(
        R"( (font-\w+="[^"]*"|vector-effect="none"|(fill|stroke)-opacity="1"|<g [^>]*> </g>)"
        R"(|<g fill="none" stroke="none"[^>]*> <path [^>]*> </g>))");
    QStringList parts = QString::fromUtf8(document.data()).simplified().remove(unseen).split('"');
    for (qsizetype index = 1; index < parts.size(); ++index) {
        if (parts[index - 1].endsWith(" d=")) {
            parts[index] = relativePath(parts[index]);
        }
    }
    return parts.join('"');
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
    const PairArt art({}, {});
    const QRectF bounds({}, art.shape() * canvas.width());
    return drawingOf(bounds, [&](QPainter& painter) { art.paintBack(painter, bounds); });
}

} // namespace cardmatch
