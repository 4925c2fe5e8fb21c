#pragma once

class QPainter;
class QRectF;

namespace cardmatch {

/// A back of thin lines on the bare paper, for a card of any shape. It looks the same upside down.
/// That of a deck's second sides has plain stripes, in place of a lattice and a star.
void paintLightBack(QPainter& painter, const QRectF& bounds, bool isSecond);

} // namespace cardmatch
