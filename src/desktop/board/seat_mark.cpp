#include "seat_mark.h"

#include "card_canvas.h"

#include <QPainterPath>

#include <array>

namespace cardmatch {

void paintSeatMark(QPainter& painter, const QRectF& disc, Seat seat) {
    struct SeatLook {
        std::string_view outline; ///< In a disc of radius 24.
        QRgb color;
    };
    static constexpr std::array<SeatLook, Seating::mostSeats> marks{{
        {"M0,-13 C7,-13 13,-7 13,0 C13,7 7,13 0,13 C-7,13 -13,7 -13,0 C-13,-7 -7,-13 0,-13 Z",
         0xffc53d},
        {"M-11,-11 L11,-11 L11,11 L-11,11 Z", 0x6fd0ff},
        {"M0,-15 L14,10 L-14,10 Z", 0xff94ab},
        {"M0,-17 L14,0 L0,17 L-14,0 Z", 0xb4f07a},
        {"M0,-18 L5,-6 L17,-6 L7,3 L11,15 L0,8 L-11,15 L-7,3 L-17,-6 L-5,-6 Z", 0xc4a2ff},
        {"M-5,-15 L5,-15 L5,-5 L15,-5 L15,5 L5,5 L5,15 L-5,15 L-5,5 L-15,5 L-15,-5 L-5,-5 Z",
         0xffffff},
    }};
    const SavedPainter saved(painter);
    painter.translate(disc.center());
    painter.scale(disc.width() / 48, disc.height() / 48);
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(0x1b1f27));
    painter.drawEllipse(QPointF(), 24, 24);
    painter.fillPath(pathFrom(marks.at(seat).outline), QColor(marks.at(seat).color));
}

} // namespace cardmatch
