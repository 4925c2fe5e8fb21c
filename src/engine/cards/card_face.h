#pragma once

#include "playing_card.h"

namespace cardmatch {

inline constexpr int playingCardFaces = PlayingCard::suits.size() * PlayingCard::ranks.size();

/// The face of a playing card: 0 to 51, by suit and then by rank.
[[nodiscard]] int faceOf(PlayingCard card);

/// Throws std::out_of_range if no card has this face.
[[nodiscard]] PlayingCard playingCardOf(int face);

} // namespace cardmatch
