#pragma once

#include "playing_card.h"

#include <QPainterPath>

namespace cardmatch {

/// A suit's symbol, `height` high and a little less wide.
[[nodiscard]] QPainterPath suitSymbol(PlayingCard::Suit suit, QPointF center, qreal height);

} // namespace cardmatch
