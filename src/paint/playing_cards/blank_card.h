#pragma once

#include <QRectF>

class QPainter;

namespace cardmatch {

/// Paints a blank card in `bounds`, and leaves the painter without a pen and in units in which the
/// card is `units` large. The caller saves and restores the painter.
void startCard(QPainter& painter, const QRectF& bounds, QSizeF units);

} // namespace cardmatch
