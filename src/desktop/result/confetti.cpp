#include "confetti.h"

#include "dialog_parts.h"
#include "pace.h"

#include <QRandomGenerator>
#include <QTimer>

#include <cmath>

namespace cardmatch {
namespace {

/// Calls `use` with the shape, the place and the color of each piece. Each shoots up from below the
/// middle, and then floats down. The start of the burst is its seed.
void forEachPiece(QSize room, Time start, Time age, const auto& use) {
    constexpr std::array<QRgb, 5> colors{0xffc53d, 0xff6b8b, 0x6fd0ff, 0xffc53d, 0xffffff};
    constexpr qreal rising = 0.3;
    QRandomGenerator random(static_cast<quint32>(start.count()));
    const auto between = [&](qreal low, qreal high) { return low + random.bounded(high - low); };
    const qreal size = std::max(14, std::min(room.width(), room.height()) / 36);
    for (std::size_t piece = 0; piece < 80; ++piece) {
        const qreal progress = std::min(age / (Pace::celebration * between(0.65, 1)), 1.0);
        const qreal belowPeak = progress < rising ? std::pow(1 - progress / rising, 3)
                                                  : std::pow((progress - rising) / (1 - rising), 2);
        const qreal x =
            room.width() * (0.5 + between(-0.56, 0.56) * (1 - std::pow(1 - progress, 4)));
        const qreal y = room.height() * (1 - between(0.5, 1.02) * (1 - belowPeak)) + size;
        use(QRectF(-size / 3, -size / 2, size * 2 / 3, size),
            QTransform::fromTranslate(x, y).rotate(between(-900, 900) * progress),
            QColor(colors.at(piece % colors.size())));
    }
}

} // namespace

QWidget* throwConfetti(QWidget* parent, const Clock& clock) {
    auto* sky = new QWidget(parent);
    sky->setObjectName("confetti");
    sky->setAttribute(Qt::WA_TransparentForMouseEvents);
    sky->resize(parent->size());
    const Time start = clock();
    const auto age = std::make_shared<Time>();
    onPaint(*sky, [=](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        forEachPiece(sky->size(), start, *age,
                     [&](QRectF shape, const QTransform& place, QColor color) {
                         painter.setTransform(place);
                         painter.setBrush(color);
                         painter.drawRoundedRect(shape, 2, 2);
                     });
    });
    auto* frames = new QTimer(sky);
    frames->callOnTimeout(sky, [=] {
        const auto repaint = [sky](QRectF shape, const QTransform& place, QColor) {
            sky->update(place.mapRect(shape).toAlignedRect().adjusted(-1, -1, 1, 1));
        };
        forEachPiece(sky->size(), start, *age, repaint);
        *age = clock() - start;
        forEachPiece(sky->size(), start, *age, repaint);
        if (*age >= Pace::celebration) {
            sky->deleteLater();
        }
    });
    frames->start(16);
    sky->show();
    return sky;
}

} // namespace cardmatch
