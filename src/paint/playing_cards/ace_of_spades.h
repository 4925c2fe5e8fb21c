#pragma once

class QPainter;

namespace cardmatch {

/// Paints the large, ornamented spade in the middle of the canvas.
void paintAceOfSpades(QPainter& painter);

} // namespace cardmatch
