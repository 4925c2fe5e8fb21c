#include "side_painting.h"

#include "card_art.h"
#include "card_canvas.h"
#include "deck_deal.h"
#include "fitted_text.h"
#include "lettering.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainterPath>
#include <QRadialGradient>
#include <QSvgRenderer>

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

/// Paints a night sky on a blank card of any shape, in the units of card_canvas.h. It looks the
/// same upside down.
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
    painter.setBrush(Qt::NoBrush); // Or an SVG file would repeat the gradient with each path.
    paintStarField(painter, inset(19));
    paintCompassStar(painter, card.center(), std::min(card.width(), card.height()) * 0.23);
}

/// Slanting stripes, which also look the same upside down.
void paintStripedBack(QPainter& painter, const QRectF& card) {
    constexpr QColor rust{0xa8, 0x43, 0x0c};
    constexpr QColor amber{0xf5, 0x9e, 0x2b};
    constexpr qreal spacing = 48;
    painter.setBrush(rust);
    painter.drawRoundedRect(card.marginsRemoved(QMarginsF() + 8), 9, 9);
    const QRectF field = card.marginsRemoved(QMarginsF() + 15);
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
}

QImage readWithin(const QString& path, QSize room) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        room.transpose(); // The reader scales first, and then turns.
    }
    const QSize whole = reader.size();
    if (whole.width() > room.width() || whole.height() > room.height()) {
        reader.setScaledSize(whole.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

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

QRectF roomForWords(const QRectF& card) {
    constexpr qreal sideMargin = 15;
    const qreal endMargin = CardArt::markReach(card.size());
    return card.adjusted(sideMargin, endMargin, -sideMargin, -endMargin);
}

constexpr qreal wordsUnderPicture = 0.28; ///< As a share of the card's height.

QRectF roomUnderPicture(const QRectF& card, qreal height) {
    QRectF line = shrunk(card, frameWidth + 4);
    line.setTop(line.bottom() - height);
    return line;
}

FittedText fittedWords(const QRectF& card, const QString& text, std::optional<qreal> largestType) {
    FittedText words(text, roomForWords(card));
    if (largestType && !isOnlyEmoji(text)) {
        words.limitTypeSize(*largestType);
    }
    return words;
}

void paintLoudspeaker(QPainter& painter, QPointF center, qreal size) {
    const QTransform place =
        QTransform::fromTranslate(center.x(), center.y()).scale(size / 100, size / 100);
    painter.fillPath(place.map(pathFrom("M-48,-16 L-28,-16 L0,-40 L0,40 L-28,16 L-48,16 Z")), dusk);
    painter.strokePath(place.map(pathFrom("M16,-16 Q28,0 16,16 M30,-32 Q56,0 30,32")),
                       QPen(dusk, size / 12, Qt::SolidLine, Qt::RoundCap));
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

bool paintDrawing(QPainter& painter, const QRectF& card, const QRectF& room, const QString& path) {
    QSvgRenderer drawing;
    drawing.setFramesPerSecond(0); // An animated file would start a timer.
    if (!drawing.load(path) || drawing.viewBoxF().isEmpty()) {
        return false;
    }
    paintRule(painter, card);
    const QRectF place = fittedIn(shrunk(room, frameWidth + 5), drawing.viewBoxF().size());
    const SavedPainter saved(painter);
    painter.setClipRect(place, Qt::IntersectClip);
    drawing.render(&painter, place);
    return true;
}

bool paintPictureOf(QPainter& painter, const QRectF& card, const Side& side,
                    const PictureSource& pictures, bool withName) {
    const QString path =
        side.hasPicture() ? pictures.find(QString::fromStdString(side.picture)) : QString();
    if (path.isEmpty()) {
        return false;
    }
    const qreal nameShare = withName && !side.text.empty() ? 0.19 : 0;
    const qreal nameHeight = card.height() * (side.showsText() ? wordsUnderPicture : nameShare);
    const QRectF room = card.adjusted(0, 0, 0, -nameHeight);
    const bool isPainted = path.endsWith(".svg") ? paintDrawing(painter, card, room, path)
                                                 : paintPhoto(painter, room, path, pictures);
    if (isPainted && nameHeight > 0) {
        FittedText(spokenName(side), roomUnderPicture(card, nameHeight)).paint(painter, letterInk);
    }
    return isPainted;
}

} // namespace

QString PictureSource::find(const QString& name) const {
    for (const QString& folder : folders_) {
        if (const QString path = folder + '/' + name; QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QImage PictureSource::decode(const QString& path, QSize room) const {
    const QString key =
        QString("%1x%2 ").arg(QString::number(room.width()), QString::number(room.height())) + path;
    const QMutexLocker lock(&mutex_);
    if (const QImage* known = recent_.object(key)) {
        return *known;
    }
    const QImage image = readWithin(path, room);
    recent_.insert(key, new QImage(image)); // The cache owns it.
    return image;
}

qreal evenTypeSize(std::span<const Pair> pairs, qreal tallness) {
    const QRectF room = roomForWords({0, 0, canvas.width(), canvas.width() * tallness});
    std::vector<qreal> sizes;
    // A printed deck has more pairs than any board, and a sample of them tells as much.
    const std::size_t stride = (pairs.size() + mostDeckPairs - 1) / mostDeckPairs;
    for (std::size_t i = 0; i < pairs.size(); i += stride) {
        for (const Side* side : {&pairs[i].first, &pairs[i].second}) {
            if (const QString text = spokenName(*side);
                side->kind == Side::Kind::Text && !isOnlyEmoji(text)) {
                sizes.push_back(FittedText(text, room).typeSize() / room.width());
            }
        }
    }
    return evenTypeSize(std::move(sizes)) * room.width();
}

void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const QStringList& mediaFolders) {
    paintSide(painter, side, bounds, PictureSource(mediaFolders));
}

void paintSide(QPainter& painter, const Side& side, const QRectF& bounds,
               const PictureSource& pictures, const SideLettering& lettering) {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) {
        if (side.kind == Side::Kind::Sound) {
            paintRule(painter, card);
            paintLoudspeaker(painter, card.center(), std::min(card.width(), card.height()) / 2);
            return;
        }
        if (!paintPictureOf(painter, card, side, pictures, lettering.namesPictures)) {
            paintRule(painter, card);
            fittedWords(card, spokenName(side), lettering.largestType).paint(painter, letterInk);
        }
        if (!side.sound.empty()) {
            const QPointF corner(card.left() + 28, card.top() + 28);
            painter.setBrush(ink::paper);
            painter.drawEllipse(corner, 16, 16);
            paintLoudspeaker(painter, corner, 22);
        }
    });
}

std::optional<CardWords> wordsOnSide(const Side& side, QSizeF size,
                                     const SideLettering& lettering) {
    if (!side.showsText() || side.text.empty() || size.isEmpty()) {
        return std::nullopt;
    }
    const qreal unit = size.width() / canvas.width();
    const QRectF card({}, size / unit);
    const QString text = spokenName(side);
    if (!side.hasPicture()) {
        return CardWords{text, fittedWords(card, text, lettering.largestType).typeSize() * unit};
    }
    const QRectF line = roomUnderPicture(card, card.height() * wordsUnderPicture);
    return CardWords{text, FittedText(text, line).typeSize() * unit};
}

void paintSideBack(QPainter& painter, const QRectF& bounds) {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) { paintStarryBack(painter, card); });
}

void paintSecondSideBack(QPainter& painter, const QRectF& bounds) {
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) { paintStripedBack(painter, card); });
}

QString spokenName(const Side& side) {
    return QString::fromStdString(side.name());
}

} // namespace cardmatch
