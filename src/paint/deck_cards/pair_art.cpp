#include "pair_art.h"

#include "side_painting.h"

#include <utility>

namespace cardmatch {
namespace {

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
    : pairs_(std::move(pairs)), pictures_(std::move(mediaFolders), picturesKept), names_(names) {
    if (std::vector<Pair> words = withoutPictures(pairs_); words != pairs_) {
        standIn_ = std::make_unique<PairArt>(std::move(words), QStringList());
    }
}

QSizeF PairArt::shape() const {
    return usualSideShape;
}

void PairArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    paintSideBack(painter, bounds);
}

void PairArt::paintSecondBack(QPainter& painter, const QRectF& bounds) const {
    paintSecondSideBack(painter, bounds);
}

void PairArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    const Side side = sideShownBy(face);
    paintSide(painter, side, bounds, pictures_, letteringOf(side, bounds.size()));
}

std::optional<CardWords> PairArt::wordsOn(Face face, QSizeF card) const {
    const Side side = sideShownBy(face);
    return wordsOnSide(side, card, letteringOf(side, card));
}

int PairArt::facesToDrawAhead() const {
    return 2 * static_cast<int>(pairs_.size());
}

Side PairArt::sideShownBy(Face face) const {
    return face >= 0 && face < facesToDrawAhead() ? sideOf(pairs_, face) : Side();
}

SideLettering PairArt::letteringOf(const Side& side, QSizeF card) const {
    const bool hasWords = side.kind == Side::Kind::Text && !side.text.empty() && !card.isEmpty();
    return {.namesPictures = names_ == Names::UnderPictures,
            .largestType = hasWords ? largestTypeFor(card) : std::nullopt};
}

// It takes laying out every text, so shapes that are nearly the same share the answer.
std::optional<qreal> PairArt::largestTypeFor(QSizeF card) const {
    constexpr qreal step = 0.1;
    const int steps = qRound(card.height() / card.width() / step);
    const QMutexLocker lock(&mutex_);
    if (!largestTypes_.contains(steps)) {
        largestTypes_[steps] = evenTypeSize(pairs_, steps * step);
    }
    return largestTypes_[steps];
}

} // namespace cardmatch
