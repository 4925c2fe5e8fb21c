#pragma once

#include "playing_card.h"

class QPainter;

namespace cardmatch {

/// Paints corner indices, and pips or a court figure, on a blank canvas.
void paintTraditionalFace(QPainter& painter, PlayingCard card);

/// Paints a huge rank over one large suit symbol on a blank canvas.
void paintLargeIndexFace(QPainter& painter, PlayingCard card);

} // namespace cardmatch
