#include "card_face.h"

namespace cardmatch {
namespace {

constexpr int ranksInSuit = PlayingCard::ranks.size();

} // namespace

int faceOf(PlayingCard card) {
    return static_cast<int>(card.suit()) * ranksInSuit + static_cast<int>(card.rank()) -
           static_cast<int>(PlayingCard::Rank::Two);
}

PlayingCard playingCardOf(int face) {
    return {PlayingCard::ranks.at(face % ranksInSuit), PlayingCard::suits.at(face / ranksInSuit)};
}

} // namespace cardmatch
