#include "svg_art.h"

#include <QFileInfo>
#include <QLoggingCategory>

#include <mutex>

namespace cardmatch {

SvgArt::SvgArt(const Theme& theme) {
    for (const QString suit : {"club", "diamond", "heart", "spade"}) {
        for (const QString& rank : QString("2 3 4 5 6 7 8 9 10 jack queen king 1").split(' ')) {
            elements_ << (theme.source == Theme::Source::Kde ? rank + '_' + suit
                                                             : suit + '_' + rank);
        }
    }
    elements_ << "back";

    // Qt Svg remarks on each thing that it skips: thousands of lines for themes that look right.
    static std::once_flag once;
    std::call_once(once, QLoggingCategory::setFilterRules, "qt.svg*.warning=false");
    svg_.setFramesPerSecond(0); // An animated file would start a timer.
    if (QFileInfo(theme.path).isFile()) {
        svg_.load(theme.path);
    }
    svg_.moveToThread(nullptr); // Whichever thread lets go of the art last destroys it.
    // A plain card: on aces and courts, ornaments may reach beyond the edge.
    const QSizeF two = sizeOf(elements_.first());
    shape_ = two.isEmpty() ? standIn_.shape() : two;
}

int SvgArt::missingPictures() const {
    return static_cast<int>(std::ranges::count_if(
        elements_, [this](const QString& element) { return sizeOf(element).isEmpty(); }));
}

QSizeF SvgArt::sizeOf(const QString& element) const {
    const QMutexLocker lock(&mutex_);
    // For an element that is not there, Qt would give the bounds of the whole file.
    return svg_.elementExists(element)
               ? svg_.transformForElement(element).mapRect(svg_.boundsOnElement(element)).size()
               : QSizeF();
}

void SvgArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintElement(painter, elements_.last(), bounds);
}

void SvgArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    paintElement(painter, elements_.at(face), bounds);
}

void SvgArt::paintElement(QPainter& painter, const QString& element, const QRectF& bounds) const {
    const QMutexLocker lock(&mutex_);
    const SavedPainter saved(painter);
    painter.setClipRect(bounds, Qt::IntersectClip);
    svg_.render(&painter, element, bounds);
}

} // namespace cardmatch
