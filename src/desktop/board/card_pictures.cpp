#include "card_pictures.h"

#include <QPainter>

#include <cmath>

namespace cardmatch {

void CardPictures::setArt(std::shared_ptr<const CardArt> art) {
    const bool sameFaces = !art->faceScheme().empty() && art->faceScheme() == art_->faceScheme();
    if (!sameFaces || art->standIn() == nullptr) {
        drawn_.clear();
    }
    trueSizes_.clear();
    art_ = std::move(art);
    work_.cancel();
    drawing_ = false;
    wanted_.clear();
    pixels_ = {};
    secondBack_ = {};
}

QPixmap CardPictures::picture(Side side, QSize pixels) {
    if (pixels != pixels_) {
        startOver(pixels);
    }
    if (!drawn_.contains(side)) {
        const CardArt* standIn = art_->standIn();
        drawn_[side] =
            QPixmap::fromImage(standIn ? cardImage(*standIn, side, cardSizeWithin(*standIn, pixels))
                                       : cardImage(*art_, side, pixels));
        trueSizes_[side] = standIn ? QSize() : pixels;
    }
    if (trueSizes_[side] != pixels) {
        std::erase_if(wanted_, [side](const Wanted& wanted) { return wanted.side == side; });
        wanted_.push_front({side, pixels_});
    }
    drawNext();
    return drawn_[side];
}

QPixmap CardPictures::secondBack(QSize pixels) {
    if (secondBack_.size() != pixels) {
        secondBack_ = QPixmap(pixels);
        secondBack_.fill(Qt::transparent);
        QPainter painter(&secondBack_);
        art_->paintSecondBack(painter, secondBack_.rect());
    }
    return secondBack_;
}

void CardPictures::startOver(QSize pixels) {
    pixels_ = pixels;
    wanted_.clear();
    const int faces = art_->facesToDrawAhead();
    const double all = 1.0 * faces * pixels.width() * pixels.height();
    const QSize ahead = all > mostPixelsAhead ? pixels * std::sqrt(mostPixelsAhead / all) : pixels;
    for (Face face = 0; face < faces; ++face) {
        wanted_.push_back({face, ahead});
    }
}

// One picture at a time, so that a new size or a card just turned waits for one at most.
void CardPictures::drawNext() {
    const auto isDone = [this](const Wanted& wanted) {
        return trueSizes_[wanted.side] == pixels_ || trueSizes_[wanted.side] == wanted.pixels;
    };
    while (!wanted_.empty() && isDone(wanted_.front())) {
        wanted_.pop_front();
    }
    if (drawing_ || wanted_.empty()) {
        return;
    }
    drawing_ = true;
    const Side side = wanted_.front().side;
    work_.run([art = art_, side, pixels = wanted_.front().pixels](
                  const Cancelled&) { return cardImage(*art, side, pixels); },
              [this, side](const QImage& image) {
                  drawing_ = false;
                  if (trueSizes_[side] != pixels_) {
                      drawn_[side] = QPixmap::fromImage(image);
                      trueSizes_[side] = image.size();
                      emit improved(side);
                  }
                  drawNext();
              });
}

} // namespace cardmatch
