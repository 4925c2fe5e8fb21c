#pragma once

class QPainter;

namespace cardmatch {

/// Paints the back on a blank canvas. It reads no file, since the first frame waits for it.
void paintBackPattern(QPainter& painter);

} // namespace cardmatch
