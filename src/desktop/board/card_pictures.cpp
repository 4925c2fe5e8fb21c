#include "card_pictures.h"

#include "card_image.h"

#include <utility>

namespace cardmatch {

CardPictures::CardPictures(std::shared_ptr<const CardArt> art) : art_(std::move(art)) {}

void CardPictures::setArt(std::shared_ptr<const CardArt> art) {
    const bool sameFaces = !art->faceScheme().empty() && art->faceScheme() == art_->faceScheme();
    if (!sameFaces || art->standIn() == nullptr) {
        drawn_.clear();
    }
    for (auto& [side, drawn] : drawn_) {
        drawn.provisional = true;
    }
    art_ = std::move(art);
    work_.cancel();
    drawing_ = false;
    wanted_.clear();
    pixels_ = {};
}

QPixmap CardPictures::picture(Side side, QSize pixels) {
    if (pixels != pixels_) {
        startOver(pixels);
    }
    if (!drawn_.contains(side)) {
        const CardArt* standIn = art_->standIn();
        const QImage image = standIn != nullptr
                                 ? cardImage(*standIn, side, cardSizeWithin(*standIn, pixels))
                                 : cardImage(*art_, side, pixels);
        drawn_[side] = {.picture = QPixmap::fromImage(image), .provisional = standIn != nullptr};
    }
    if (!isFinal(side)) {
        std::erase(wanted_, side);
        wanted_.push_front(side);
    }
    drawNext();
    return drawn_[side].picture;
}

bool CardPictures::isFinal(Side side) const {
    const auto found = drawn_.find(side);
    return found != drawn_.end() && !found->second.provisional &&
           found->second.picture.size() == pixels_;
}

void CardPictures::startOver(QSize pixels) {
    pixels_ = pixels;
    wanted_.clear();
    for (Face face = 0; face < art_->facesToDrawAhead(); ++face) {
        wanted_.emplace_back(face);
    }
}

// One picture at a time, so that a new size or a card just turned waits for one at most.
void CardPictures::drawNext() {
    while (!wanted_.empty() && isFinal(wanted_.front())) {
        wanted_.pop_front();
    }
    if (drawing_ || wanted_.empty()) {
        return;
    }
    drawing_ = true;
    const Side side = wanted_.front();
    work_.run([art = art_, side,
               pixels = pixels_](const Cancelled&) { return cardImage(*art, side, pixels); },
              [this, side](const QImage& image) {
                  drawing_ = false;
                  if (!isFinal(side)) {
                      drawn_[side] = {.picture = QPixmap::fromImage(image)};
                      emit improved(side);
                  }
                  drawNext();
              });
}

} // namespace cardmatch

#include "moc_card_pictures.cpp"
