#include "card_pictures.h"

#include <QPainter>

#include <utility>

namespace cardmatch {
namespace {

constexpr Face backKey = -1;

QImage drawPicture(const CardArt& art, std::optional<Face> face, QSize pixels) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (face) {
        art.paintFace(painter, *face, image.rect());
    } else {
        art.paintBack(painter, image.rect());
    }
    painter.end();
    return image;
}

} // namespace

CardPictures::CardPictures(std::shared_ptr<const CardArt> art) : art_(std::move(art)) {}

QPixmap CardPictures::picture(std::optional<Face> face, QSize pixels) {
    if (std::exchange(pixels_, pixels) != pixels) {
        drawn_.clear();
    }
    QPixmap& picture = drawn_[face.value_or(backKey)];
    if (picture.isNull()) {
        picture = QPixmap::fromImage(drawPicture(*art_, face, pixels));
    }
    return picture;
}

} // namespace cardmatch
