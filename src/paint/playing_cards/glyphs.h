#pragma once

#include "playing_card.h"

#include <QColor>
#include <QPainterPath>
#include <QRectF>

class QPainter;

namespace cardmatch {

/// Writes a rank in the deck's own lettering, which looks best in a box about 7 wide by 10 high.
/// The ten is a little wider than the box, and the queen's tail hangs below it.
void paintRank(QPainter& painter, PlayingCard::Rank rank, const QRectF& box, QColor color);

/// A suit's symbol, `height` high and a little less wide.
[[nodiscard]] QPainterPath suitSymbol(PlayingCard::Suit suit, QPointF center, qreal height);

} // namespace cardmatch
