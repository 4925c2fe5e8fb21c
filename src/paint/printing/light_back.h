#pragma once

class QPainter;
class QRectF;

namespace cardmatch {

/// A back of thin lines on the bare paper, for a card of any shape. It looks the same upside down.
void paintLightBack(QPainter& painter, const QRectF& bounds);

} // namespace cardmatch
