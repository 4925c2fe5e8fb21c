#include "card_thumbnails.h"

#include "side_painting.h"

#include <QPainter>
#include <QWidget>

namespace cardmatch {
namespace {

QImage thumbnailOf(const Side& side, QSize pixels, const QStringList& folders) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintSide(painter, side, image.rect(), folders);
    return image;
}

} // namespace

void CardThumbnails::paint(QPainter& painter, const Side& side, const QRect& bounds) {
    const QSize pixels = bounds.size() * canvas_.devicePixelRatioF();
    const bool isText = !side.isPicture();
    const QString key = QString::number(pixels.width()) +
                        QString::fromStdString(isText ? " " + side.text : "/" + side.picture);
    if (isText && !ready_.contains(key)) {
        ready_.insert(key, new QImage(thumbnailOf(side, pixels, {}))); // The cache owns it.
    }
    if (const QImage* image = ready_.object(key)) {
        painter.drawImage(bounds, *image);
        return;
    }
    paint(painter, Side(), bounds);
    if (pending_.size() < mostPending && !pending_.contains(key)) {
        pending_.insert(key);
        work_.run([side, pixels, folders = folders_](
                      const Cancelled&) { return thumbnailOf(side, pixels, folders); },
                  [this, key](const QImage& image) {
                      pending_.remove(key);
                      ready_.insert(key, new QImage(image));
                      canvas_.update();
                  });
    }
}

} // namespace cardmatch
