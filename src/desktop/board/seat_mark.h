#pragma once

#include "table.h"

#include <QRectF>

class QPainter;

namespace cardmatch {

/// A player's own shape and color on a dark disc, so that whose a pair is does not rest on color.
void paintSeatMark(QPainter& painter, const QRectF& disc, Seat seat);

} // namespace cardmatch
