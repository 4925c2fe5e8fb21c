#include "svg_art.h"

#include <QFileInfo>
#include <QLoggingCategory>

#include <mutex>

namespace cardmatch {

SvgArt::SvgArt(const Theme& theme) : source_(theme.source) {
    // Qt Svg remarks on each thing that it skips: thousands of lines for themes that look right.
    static std::once_flag once;
    std::call_once(once, QLoggingCategory::setFilterRules, "qt.svg*.warning=false");
    svg_.setFramesPerSecond(0); // An animated file would start a timer.
    if (QFileInfo(theme.path).isFile()) {
        svg_.load(theme.path);
    }
    svg_.moveToThread(nullptr); // Whichever thread lets go of the art last destroys it.
    // A plain card: on aces and courts, ornaments may reach beyond the edge.
    if (const auto size = sizeOf(faceOf({PlayingCard::Rank::Two, PlayingCard::Suit::Clubs}))) {
        shape_ = *size;
    }
}

std::optional<QSizeF> SvgArt::sizeOf(std::optional<Face> face) const {
    const QString element = elementOf(face);
    const QMutexLocker lock(&mutex_);
    if (!svg_.elementExists(element)) {
        return std::nullopt;
    }
    const QRectF bounds = svg_.transformForElement(element).mapRect(svg_.boundsOnElement(element));
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds.size());
}

void SvgArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintElement(painter, elementOf(std::nullopt), bounds);
}

void SvgArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    paintElement(painter, elementOf(face), bounds);
}

QString SvgArt::elementOf(std::optional<Face> face) const {
    if (!face) {
        return "back";
    }
    static constexpr std::array suits{"club", "diamond", "heart", "spade"};
    static constexpr std::array ranks{"2", "3",  "4",    "5",     "6",    "7", "8",
                                      "9", "10", "jack", "queen", "king", "1"};
    const QString suit = suits.at(*face / ranksInSuit);
    const QString rank = ranks.at(*face % ranksInSuit);
    return source_ == Theme::Source::Kde ? rank + '_' + suit : suit + '_' + rank;
}

void SvgArt::paintElement(QPainter& painter, const QString& element, const QRectF& bounds) const {
    const QMutexLocker lock(&mutex_);
    const SavedPainter saved(painter);
    painter.setClipRect(bounds, Qt::IntersectClip);
    svg_.render(&painter, element, bounds);
}

} // namespace cardmatch
