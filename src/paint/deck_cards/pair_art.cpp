#include "pair_art.h"

#include "card_canvas.h"
#include "lettering.h"

#include <QFileInfo>
#include <QImageReader>
#include <QSvgRenderer>

namespace cardmatch {
namespace {

Qt::AspectRatioMode fitOf(const QString& path, QSize picture, QSize room) {
    const bool fills = isPhoto(path.toStdString()) && fillsCard({picture.width(), picture.height()},
                                                                {room.width(), room.height()});
    return fills ? Qt::KeepAspectRatioByExpanding : Qt::KeepAspectRatio;
}

QImage readFor(const QString& path, QSize room) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        room.transpose(); // The reader scales first, and then turns.
    }
    const QSize whole = reader.size();
    const QSize fitted = whole.scaled(room, fitOf(path, whole, room)).expandedTo({1, 1});
    reader.setScaledSize(whole.boundedTo(fitted));
    return reader.read();
}

constexpr QColor letterInk{0x16, 0x21, 0x4d};
constexpr QColor ruleInk{0xc5, 0xd3, 0xf0};
constexpr qreal frameWidth = 8;
constexpr qreal windowCorner = 9;

QRectF fittedIn(const QRectF& area, QSizeF shape, Qt::AspectRatioMode fit = Qt::KeepAspectRatio) {
    QRectF fitted({}, shape.scaled(area.size(), fit));
    fitted.moveCenter(area.center());
    return fitted;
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

// As shares of the card's height.
constexpr qreal wordsUnderPicture = 0.28;
constexpr qreal nameUnderPicture = 0.19;

QRectF roomUnderPicture(const QRectF& card, qreal height) {
    QRectF line = shrunk(card, frameWidth + 4);
    line.setTop(line.bottom() - height);
    return line;
}

void paintLoudspeaker(QPainter& painter, QPointF center, qreal size) {
    const QTransform place =
        QTransform::fromTranslate(center.x(), center.y()).scale(size / 100, size / 100);
    painter.fillPath(place.map(pathFrom("M-48,-16 L-28,-16 L0,-40 L0,40 L-28,16 L-48,16 Z")),
                     ink::dusk);
    painter.strokePath(place.map(pathFrom("M16,-16 Q28,0 16,16 M30,-32 Q56,0 30,32")),
                       QPen(ink::dusk, size / 12, Qt::SolidLine, Qt::RoundCap));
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

bool paintPhoto(QPainter& painter, const QRectF& card, const QImage& photo,
                Qt::AspectRatioMode fit) {
    if (photo.isNull()) {
        return false;
    }
    const QRectF window = shrunk(card, frameWidth);
    painter.setBrush(matFor(photo));
    painter.drawRoundedRect(window, windowCorner, windowCorner);

    // Whole pixels, so that the photo is not blurred by scaling it a second time.
    QRectF place = fittedIn(window, photo.size(), fit);
    const QTransform toDevice = painter.deviceTransform();
    QRectF pixels = toDevice.mapRect(place);
    if ((pixels.size().toSize() - photo.size()).boundedTo({2, 2}) != QSize(2, 2)) {
        pixels = {(pixels.center() - QRectF(photo.rect()).center()).toPoint(), photo.size()};
        place = toDevice.inverted().mapRect(pixels);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.save();
    painter.setClipRect(shrunk(card, frameWidth - 1), Qt::IntersectClip);
    painter.drawImage(place, photo);
    painter.restore();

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

std::vector<Pair> withoutPictures(std::vector<Pair> pairs) {
    for (Pair& pair : pairs) {
        for (Side* side : {&pair.first, &pair.second}) {
            if (side->hasPicture()) {
                *side = {};
            }
        }
    }
    return pairs;
}

} // namespace

PairArt::PairArt(std::vector<Pair> pairs, QStringList mediaFolders, Names names, int picturesKept)
    : pairs_(std::move(pairs)), mediaFolders_(std::move(mediaFolders)), names_(names),
      photos_(picturesKept) {
    if (std::vector<Pair> words = withoutPictures(pairs_); words != pairs_) {
        standIn_ = std::make_unique<PairArt>(std::move(words), QStringList());
    }
}

void PairArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    const Side side = sideShownBy(face);
    paintOnBlankCard(painter, bounds, [&](const QRectF& card) {
        if (side.kind == Side::Kind::Sound) {
            paintRule(painter, card);
            paintLoudspeaker(painter, card.center(), std::min(card.width(), card.height()) / 2);
            return;
        }
        if (!side.hasPicture() || !paintPicture(painter, card, side)) {
            paintRule(painter, card);
            fittedWords(side, card).paint(painter, letterInk);
        }
        if (!side.sound.empty()) {
            const QPointF corner(card.left() + 28, card.top() + 28);
            paintDisc(painter, corner, 16, ink::paper);
            paintLoudspeaker(painter, corner, 22);
        }
    });
}

// A picture's mere name does not count.
std::optional<CardWords> PairArt::wordsOn(Face face, QSizeF card) const {
    const Side side = sideShownBy(face);
    if (!side.showsText() || side.text.empty() || card.isEmpty()) {
        return std::nullopt;
    }
    const qreal unit = card.width() / canvas.width();
    const QRectF inUnits({}, card / unit);
    const QString text = QString::fromStdString(side.text);
    const QRectF line = roomUnderPicture(inUnits, inUnits.height() * wordsUnderPicture);
    const FittedText words =
        side.hasPicture() ? FittedText(text, line) : fittedWords(side, inUnits);
    return CardWords{text, words.typeSize() * unit};
}

Side PairArt::sideShownBy(Face face) const {
    return face >= 0 && face < facesToDrawAhead() ? sideOf(pairs_, face) : Side();
}

QString PairArt::pathOf(const Side& side) const {
    const QString name = '/' + QString::fromStdString(side.picture);
    const auto folder = std::ranges::find_if(
        mediaFolders_, [&](const QString& each) { return QFileInfo(each + name).isFile(); });
    return folder == mediaFolders_.end() ? QString() : *folder + name;
}

QSizeF PairArt::shapeAround(const Side& side) const {
    const QSizeF picture = QImageReader(pathOf(side)).size().expandedTo({1, 1});
    return {picture.width(), picture.height() / (side.text.empty() ? 1 : 1 - nameUnderPicture)};
}

bool PairArt::paintPicture(QPainter& painter, const QRectF& card, const Side& side) const {
    const QString path = pathOf(side);
    if (path.isEmpty()) {
        return false;
    }
    const qreal nameShare =
        names_ == Names::UnderPictures && !side.text.empty() ? nameUnderPicture : 0;
    const qreal nameHeight = card.height() * (side.showsText() ? wordsUnderPicture : nameShare);
    const QRectF room = card.adjusted(0, 0, 0, -nameHeight);
    const QRectF onDevice = painter.deviceTransform().mapRect(shrunk(room, frameWidth));
    const QSize pixels = onDevice.size().toSize().expandedTo({1, 1});
    const bool isDrawing = path.endsWith(".svg");
    const QImage photo = isDrawing ? QImage() : photoFor(path, pixels);
    const bool isPainted =
        isDrawing ? paintDrawing(painter, card, room, path)
                  : paintPhoto(painter, room, photo, fitOf(path, photo.size(), pixels));
    if (isPainted && nameHeight > 0) {
        FittedText(QString::fromStdString(side.text), roomUnderPicture(card, nameHeight))
            .paint(painter, letterInk);
    }
    return isPainted;
}

QImage PairArt::photoFor(const QString& path, QSize room) const {
    const QString key =
        QString("%1x%2 ").arg(QString::number(room.width()), QString::number(room.height())) + path;
    const QMutexLocker lock(&photosMutex_);
    if (const QImage* known = photos_.object(key)) {
        return *known;
    }
    const QImage image = readFor(path, room);
    photos_.insert(key, new QImage(image)); // The cache owns it.
    return image;
}

FittedText PairArt::fittedWords(const Side& side, const QRectF& card) const {
    const QString text = QString::fromStdString(side.name());
    FittedText words(text, roomForWords(card));
    if (side.kind == Side::Kind::Text && !isOnlyEmoji(text)) {
        words.limitTypeSize(largestTypeFor(card.size()));
    }
    return words;
}

// It takes laying out every text, so shapes that are nearly the same share the answer.
qreal PairArt::largestTypeFor(QSizeF card) const {
    constexpr qreal step = 0.1;
    const int steps = qRound(card.height() / card.width() / step);
    const QMutexLocker lock(&typesMutex_);
    if (const auto known = largestTypes_.find(steps); known != largestTypes_.end()) {
        return known->second;
    }
    const QRectF room = roomForWords({0, 0, canvas.width(), canvas.width() * (steps * step)});
    std::vector<qreal> sizes;
    // A printed deck has more pairs than any board, and a sample of them tells as much.
    const std::size_t stride = (pairs_.size() + mostDeckPairs - 1) / mostDeckPairs;
    for (std::size_t i = 0; i < pairs_.size(); i += stride) {
        for (const Side* side : {&pairs_[i].first, &pairs_[i].second}) {
            if (const QString text = QString::fromStdString(side->name());
                side->kind == Side::Kind::Text && !isOnlyEmoji(text)) {
                sizes.push_back(FittedText(text, room).typeSize() / room.width());
            }
        }
    }
    return largestTypes_[steps] = evenTypeSize(std::move(sizes)) * room.width();
}

} // namespace cardmatch
