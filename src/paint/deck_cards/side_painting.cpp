#include "side_painting.h"

#include "card_art.h"
#include "card_canvas.h"
#include "fitted_text.h"
#include "picture_source.h"
#include "starry_back.h"

#include <QPainterPath>
#include <QSvgRenderer>

namespace cardmatch {
namespace {

constexpr QColor letterInk{0x16, 0x21, 0x4d};
constexpr QColor ruleInk{0xc5, 0xd3, 0xf0};
constexpr qreal frameWidth = 8;
constexpr qreal windowCorner = 9;

QRectF shrunk(const QRectF& area, qreal margin) {
    return area.marginsRemoved(QMarginsF() + margin);
}

QRectF fittedIn(const QRectF& area, QSizeF shape) {
    QRectF fitted({}, shape.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

/// Paints a blank card in `bounds`, and calls `paintOn` with the card in the canvas's units.
void paintOnBlankCard(QPainter& painter, const QRectF& bounds, const auto& paintOn) {
    if (bounds.isEmpty()) {
        return;
    }
    const SavedPainter saved(painter);
    const QRectF card({}, bounds.size() * (canvas.width() / bounds.width()));
    startCard(painter, bounds, card.size());
    paintOn(card);
}

void paintRule(QPainter& painter, const QRectF& card) {
    QPainterPath rule;
    rule.addRoundedRect(shrunk(card, frameWidth), windowCorner, windowCorner);
    painter.strokePath(rule, QPen(ruleInk, 2));
}

void paintWords(QPainter& painter, const QRectF& card, const QString& text) {
    constexpr qreal sideMargin = 15;
    const qreal endMargin = CardArt::markReach(card.size());
    paintRule(painter, card);
    FittedText(text, card.adjusted(sideMargin, endMargin, -sideMargin, -endMargin))
        .paint(painter, letterInk);
}

/// What shows beside a picture and through it: a pale tint of its own color, or a dark ground for
/// a white drawing.
QColor matFor(const QImage& picture) {
    const QImage dot = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QColor mean = dot.pixelColor(0, 0);
    if (mean.alphaF() < 0.95F) {
        return mean.lightnessF() > 0.9F ? letterInk : ink::paper;
    }
    return QColor::fromHslF(mean.hslHueF(), mean.hslSaturationF() * 0.6F, 0.88F);
}

bool paintPhoto(QPainter& painter, const QRectF& card, const QString& path,
                const PictureSource& pictures) {
    const QRectF window = shrunk(card, frameWidth);
    const QSize room = painter.deviceTransform().mapRect(window).size().toSize();
    const QImage photo = pictures.decode(path, room.expandedTo({1, 1}));
    if (photo.isNull()) {
        return false;
    }
    painter.setBrush(matFor(photo));
    painter.drawRoundedRect(window, windowCorner, windowCorner);

    // Whole pixels, so that the photo is not blurred by scaling it a second time.
    QRectF place = fittedIn(window, photo.size());
    const QTransform toDevice = painter.deviceTransform();
    QRectF pixels = toDevice.mapRect(place);
    if ((pixels.size().toSize() - photo.size()).boundedTo({2, 2}) != QSize(2, 2)) {
        pixels = {(pixels.center() - QRectF(photo.rect()).center()).toPoint(), photo.size()};
        place = toDevice.inverted().mapRect(pixels);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, photo);

    // A clip would have jagged corners, so the frame is painted over them.
    QPainterPath frame;
    frame.addRoundedRect(shrunk(card, frameWidth / 2), windowCorner, windowCorner);
    frame.addRoundedRect(window, windowCorner, windowCorner);
    painter.fillPath(frame, ink::paper);
    return true;
}

bool paintDrawing(QPainter& painter, const QRectF& card, const QString& path) {
    QSvgRenderer drawing;
    drawing.setFramesPerSecond(0); // An animated file would start a timer.
    if (!drawing.load(path) || drawing.viewBoxF().isEmpty()) {
        return false;
    }
    paintRule(painter, card);
    const QRectF place = fittedIn(shrunk(card, frameWidth + 5), drawing.viewBoxF().size());
    painter.setClipRect(place, Qt::IntersectClip);
    drawing.render(&painter, place);
    return true;
}

bool paintPictureOf(QPainter& painter, const QRectF& card, const Side& side,
                    const PictureSource& pictures) {
    const QString path =
        side.isPicture() ? pictures.find(QString::fromStdString(side.picture)) : QString();
    if (path.isEmpty()) {
        return false;
    }
    return path.endsWith(".svg") ? paintDrawing(painter, card, path)
                                 : paintPhoto(painter, card, path, pictures);
}

} // namespace

void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const QStringList& pictureFolders) {
    paintSide(painter, side, bounds, PictureSource(pictureFolders));
}

void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const PictureSource& pictures) {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) {
        if (!paintPictureOf(painter, card, side, pictures)) {
            paintWords(painter, card, spokenName(side));
        }
    });
}

void paintSideBack(QPainter& painter, const QRectF& bounds) {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) { paintStarryBack(painter, card); });
}

QString spokenName(const Side& side) {
    return QString::fromStdString(side.text.empty() ? side.picture : side.text);
}

QStringList spokenNames(std::span<const Pair> pairs) {
    QStringList names;
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        const QString name = spokenName(sideOf(pairs, face));
        const auto usesIt = [&](const Pair& pair) {
            return spokenName(pair.first).compare(name, Qt::CaseInsensitive) == 0 ||
                   spokenName(pair.second).compare(name, Qt::CaseInsensitive) == 0;
        };
        const auto number = std::ranges::count_if(pairs.first(face / 2 + 1), usesIt);
        names.append(std::ranges::count_if(pairs, usesIt) == 1
                         ? name
                         : QString("%1 (%2)").arg(name, QString::number(number)));
    }
    return names;
}

} // namespace cardmatch
