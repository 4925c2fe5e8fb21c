#include "card_art.h"

#include <QPainter>

namespace cardmatch {

QImage cardImage(const CardArt& art, std::optional<Face> face, QSize pixels) {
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

QSize cardSizeWithin(const CardArt& art, QSize room) {
    const auto [flattest, tallest] = art.shapeRange();
    const qreal tallness = 1.0 * room.height() / std::max(room.width(), 1);
    const QSizeF shape(1, std::clamp(tallness, flattest, tallest));
    return shape.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

} // namespace cardmatch
