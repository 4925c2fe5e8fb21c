#include "suit_symbol.h"

#include "path_notation.h"

#include <QTransform>

namespace cardmatch {
namespace {

constexpr qreal symbolHeight = 200;

/// The right half, about the origin.
std::string_view halfSymbol(PlayingCard::Suit suit) {
    switch (suit) {
    case PlayingCard::Suit::Clubs:
        return "M0,-100 C26,-100 44,-81 44,-57 C44,-43 37,-31 27,-21 C34,-25 43,-27 52,-27 "
               "C77,-27 96,-7 96,18 C96,44 77,63 53,63 C34,63 18,53 8,36 C9,64 17,85 36,94 "
               "L36,100 L0,100 Z";
    case PlayingCard::Suit::Diamonds:
        return "M0,-104 Q35,-46 82,0 Q35,46 0,104 Z";
    case PlayingCard::Suit::Hearts:
        return "M0,-53 C7,-79 24,-95 47,-95 C74,-95 92,-73 92,-43 C92,5 30,45 0,100 Z";
    case PlayingCard::Suit::Spades:
        break;
    }
    return "M0,-102 C26,-56 87,-28 87,21 C87,47 70,64 48,64 C31,64 16,55 8,40 C9,66 17,85 36,94 "
           "L36,100 L0,100 Z";
}

} // namespace

QPainterPath suitSymbol(PlayingCard::Suit suit, QPointF center, qreal height) {
    const qreal scale = height / symbolHeight;
    return QTransform(scale, 0, 0, scale, center.x(), center.y())
        .map(withMirrorImage(pathFrom(halfSymbol(suit))));
}

} // namespace cardmatch
