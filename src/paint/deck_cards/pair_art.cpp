#include "pair_art.h"

#include "side_painting.h"

#include <algorithm>
#include <utility>

namespace cardmatch {
namespace {

std::vector<Pair> withoutPictures(std::vector<Pair> pairs) {
    for (Pair& pair : pairs) {
        for (Side* side : {&pair.first, &pair.second}) {
            if (side->isPicture()) {
                *side = {};
            }
        }
    }
    return pairs;
}

} // namespace

PairArt::PairArt(std::vector<Pair> pairs, QStringList pictureFolders, int picturesKept)
    : pairs_(std::move(pairs)), pictures_(std::move(pictureFolders), picturesKept) {
    if (std::vector<Pair> words = withoutPictures(pairs_); words != pairs_) {
        standIn_ = std::make_unique<PairArt>(std::move(words), QStringList());
    }
}

QSizeF PairArt::shape() const {
    return usualSideShape;
}

QSizeF PairArt::shapeIn(QSizeF room) const {
    constexpr qreal flattest = 0.7;
    constexpr qreal tallest = 1.3;
    return room.isEmpty() ? shape()
                          : QSizeF(1, std::clamp(room.height() / room.width(), flattest, tallest));
}

void PairArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintSideBack(painter, bounds);
}

void PairArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    const bool exists = face >= 0 && face < facesToDrawAhead();
    paintSide(painter, exists ? sideOf(pairs_, face) : Side(), bounds, pictures_);
}

int PairArt::facesToDrawAhead() const {
    return 2 * static_cast<int>(pairs_.size());
}

} // namespace cardmatch
