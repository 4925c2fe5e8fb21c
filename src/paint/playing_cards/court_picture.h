#pragma once

#include "playing_card.h"

#include <QColor>

class QPainter;

namespace cardmatch {

/// Paints a jack, queen or king in its frame, leaving two corners free for the indices.
///
/// The files in courts/ each hold the upper half of a figure, on a canvas whose x = 0 is the
/// middle of the card. A half ends under its belt, which hides the seam. They are SVG Tiny, which
/// cannot clip, so each keeps within the frame by itself.
void paintCourtPicture(QPainter& painter, PlayingCard card, QColor suitColor);

} // namespace cardmatch
