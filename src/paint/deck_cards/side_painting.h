#pragma once

#include <QRectF>

class QPainter;

namespace cardmatch {

/// The shape of a deck's cards where nothing calls for another.
inline constexpr QSizeF usualSideShape{1, 1};

/// The back of a deck's cards, or the one for second sides that differs in pattern and lightness.
void paintSideBack(QPainter& painter, const QRectF& bounds, bool isSecond = false);

} // namespace cardmatch
