#pragma once

#include <QRectF>

class QPainter;

namespace cardmatch {

/// Paints a night sky on a blank card of any shape, in the units of card_canvas.h. It looks the
/// same upside down.
void paintStarryBack(QPainter& painter, const QRectF& card);

} // namespace cardmatch
