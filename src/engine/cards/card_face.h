#pragma once

#include "playing_card.h"

namespace cardmatch {

inline constexpr int ranksInSuit = PlayingCard::ranks.size();
inline constexpr int playingCardFaces = PlayingCard::suits.size() * ranksInSuit;

/// The face of a playing card: 0 to 51, by suit and then by rank.
[[nodiscard]] inline int faceOf(PlayingCard card) {
    return static_cast<int>(card.suit()) * ranksInSuit + static_cast<int>(card.rank()) -
           static_cast<int>(PlayingCard::Rank::Two);
}

/// Throws std::out_of_range if no card has this face.
[[nodiscard]] inline PlayingCard playingCardOf(int face) {
    return {PlayingCard::ranks.at(face % ranksInSuit), PlayingCard::suits.at(face / ranksInSuit)};
}

} // namespace cardmatch
