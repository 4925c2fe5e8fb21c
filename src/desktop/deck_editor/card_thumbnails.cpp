#include "card_thumbnails.h"

#include "pair_art.h"

#include <QIconEngine>
#include <QPainter>

namespace cardmatch {
namespace {

QImage thumbnailOf(const Side& side, QSize pixels, const QStringList& folders) {
    return cardImage(PairArt({{side, side}}, folders), 0, pixels);
}

class CardsIcon final : public QIconEngine {
public:
    CardsIcon(CardThumbnails& thumbnails, std::vector<Side> sides)
        : thumbnails_(thumbnails), sides_(std::move(sides)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new CardsIcon(*this); }

    void paint(QPainter* painter, const QRect& room, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        QRect square(room.topLeft(), QSize(room.height(), room.height()));
        for (const Side& side : sides_) {
            thumbnails_.paint(*painter, side, square.adjusted(2, 2, -2, -2));
            square.translate(room.height(), 0);
        }
    }

private:
    CardThumbnails& thumbnails_;
    std::vector<Side> sides_;
};

} // namespace

void CardThumbnails::paint(QPainter& painter, const Side& side, const QRect& bounds) {
    const QSize pixels = bounds.size() * canvas_.devicePixelRatioF();
    const bool isText = !side.hasPicture();
    const QString key =
        QStringList{QString::number(pixels.width()), QString::number(static_cast<int>(side.kind)),
                    QString::fromStdString(side.picture), QString::fromStdString(side.sound),
                    side.showsText() ? QString::fromStdString(side.text) : QString()}
            .join('/');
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

QIcon CardThumbnails::icon(std::vector<Side> sides) {
    return QIcon(new CardsIcon(*this, std::move(sides))); // The icon owns it.
}

} // namespace cardmatch
