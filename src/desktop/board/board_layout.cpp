#include "board_layout.h"

#include <QtMath>

#include <algorithm>

namespace cardmatch {
namespace {

// The room around a card, in card widths.
constexpr qreal sideRoom = 0.06;
constexpr qreal leastEndRoom = 0.08;
constexpr qreal mostEndRoom = 0.13;

} // namespace

BoardLayout::BoardLayout(Grid grid, QSizeF cardShape, QRect area) : grid_(grid), area_(area) {
    const qreal tallness = cardShape.height() / cardShape.width();
    const QSize room(area.width() / grid.columns(), area.height() / grid.rows());
    const qreal width =
        std::min(room.width() / (1 + 2 * sideRoom), room.height() / (tallness + 2 * leastEndRoom));
    card_ = QSize(qFloor(width), qRound(qFloor(width) * tallness)).expandedTo({1, 1});

    const QSize spare = (room - card_).expandedTo({0, 0});
    const int side = std::min(spare.width() / 2, qCeil(width * mostEndRoom));
    const int end = std::min(spare.height() / 2, qCeil(width * mostEndRoom));
    slot_ = card_ + 2 * QSize(side, end);
}

QSizeF BoardLayout::roomForCard(Grid grid, QRect area) {
    const QSize room(area.width() / grid.columns(), area.height() / grid.rows());
    const qreal width = room.width() / (1 + 2 * sideRoom);
    return {width, room.height() - 2 * leastEndRoom * width};
}

QRect BoardLayout::slot(Place place) const {
    const Cell cell = grid_.cellOf(place);
    const int columns = grid_.columnsIn(cell.row);
    const int left = area_.left() + (area_.width() - columns * slot_.width()) / 2;
    const int top = area_.top() + (area_.height() - grid_.rows() * slot_.height()) / 2;
    return {QPoint(left + cell.column * slot_.width(), top + cell.row * slot_.height()), slot_};
}

} // namespace cardmatch
