#include "large_index_face.h"

#include "card_canvas.h"
#include "rank_glyph.h"
#include "suit_symbol.h"

namespace cardmatch {
namespace {

QColor fourColorInk(PlayingCard::Suit suit) {
    switch (suit) {
    case PlayingCard::Suit::Clubs:
        return ink::green;
    case PlayingCard::Suit::Diamonds:
        return ink::blue;
    case PlayingCard::Suit::Hearts:
        return ink::red;
    case PlayingCard::Suit::Spades:
        break;
    }
    return ink::black;
}

} // namespace

void paintLargeIndexFace(QPainter& painter, PlayingCard card) {
    const QColor color = fourColorInk(card.suit());
    if (card.isRed()) {
        // With four inks, color no longer tells which suits are the red ones.
        QPainterPath frame;
        frame.addRoundedRect(canvasInset(7), 10, 10);
        frame.addRoundedRect(canvasInset(18), 4, 4);
        painter.fillPath(frame, color);
    }
    const qreal middle = canvas.center().x();
    constexpr QSizeF rankSize{122, 156};
    paintRank(painter, card.rank(), {{middle - (rankSize.width() / 2), 32}, rankSize}, color);
    painter.fillPath(suitSymbol(card.suit(), {middle, 262}, 116), color);
}

} // namespace cardmatch
