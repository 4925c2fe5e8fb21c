#include "light_back.h"

#include "card_canvas.h"

namespace cardmatch {

void paintLightBack(QPainter& painter, const QRectF& bounds, bool isSecond) {
    const SavedPainter saved(painter);
    const qreal scale = bounds.width() / canvas.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(bounds.center());
    painter.scale(scale, scale);

    QRectF field({}, bounds.size() / scale - QSizeF(30, 30));
    field.moveCenter({});
    QPainterPath frame;
    frame.addRoundedRect(field, 8, 8);
    QPainterPath disc;
    disc.addEllipse(QPointF(), 46, 46);
    const QPainterPath star = pathFrom("M0,-38 Q6,-6 38,0 Q6,6 0,38 Q-6,6 -38,0 Q-6,-6 0,-38 Z");
    painter.strokePath(frame, QPen(ink::blue, 1));
    if (!isSecond) {
        painter.strokePath(disc, QPen(ink::blue, 1));
        painter.strokePath(star, QPen(ink::blue, 1));
        frame.addPath(disc); // It makes a hole.
    }

    // A lattice makes the face harder to read through the paper.
    constexpr qreal spacing = 24;
    const qreal reach = field.bottom();
    const auto lines = static_cast<int>((field.right() + reach) / spacing);
    painter.setClipPath(frame);
    painter.setPen(isSecond ? QPen(ink::red, 1.2) : QPen(ink::blue, 0.4));
    for (int line = -lines; line <= lines; ++line) {
        const qreal x = line * spacing;
        if (!isSecond) {
            painter.drawLine(QLineF(x - reach, -reach, x + reach, reach));
        }
        painter.drawLine(QLineF(x + reach, -reach, x - reach, reach));
    }
}

} // namespace cardmatch
