#pragma once

#include "playing_card.h"

class QPainter;

namespace cardmatch {

/// Paints a huge rank over one large suit symbol on a blank canvas.
void paintLargeIndexFace(QPainter& painter, PlayingCard card);

} // namespace cardmatch
