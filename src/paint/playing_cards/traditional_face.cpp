#include "traditional_face.h"

#include "ace_of_spades.h"
#include "card_canvas.h"
#include "court_picture.h"
#include "rank_glyph.h"
#include "suit_symbol.h"

#include <vector>

namespace cardmatch {
namespace {

using Rank = PlayingCard::Rank;

QColor twoColorInk(PlayingCard card) {
    return card.isRed() ? ink::red : ink::black;
}

void paintIndices(QPainter& painter, PlayingCard card) {
    constexpr QRectF rankBox{12, 13, 31, 46};
    const QPainterPath symbol = suitSymbol(card.suit(), {rankBox.center().x(), 81}, 31);
    paintBothWays(painter, [&] {
        paintRank(painter, card.rank(), rankBox, twoColorInk(card));
        painter.fillPath(symbol, twoColorInk(card));
    });
}

/// The pips of a two to a ten, from (-1, -1) at the top left to (1, 1) at the bottom right.
std::vector<QPointF> pipPlaces(Rank rank) {
    const int count = static_cast<int>(rank);
    const int perSide = count < 4 ? 0 : count < 6 ? 2 : count < 9 ? 3 : 4;
    std::vector<QPointF> places;
    for (int row = 0; row < perSide; ++row) {
        const qreal y = (2.0 * row / (perSide - 1)) - 1;
        places.insert(places.end(), {{-1, y}, {1, y}});
    }
    const int inMiddle = count - (2 * perSide);
    // The middle column's outer pips lie between the first two rows, if there are rows.
    const qreal reach = perSide == 0 ? 1 : 1 - (1.0 / (perSide - 1));
    if (inMiddle >= 2) {
        places.insert(places.end(), {{0, -reach}, {0, reach}});
    }
    if (inMiddle % 2 == 1) {
        places.emplace_back(0, rank == Rank::Seven ? -reach : 0);
    }
    return places;
}

/// Pips shrink as they grow in number, so that they keep apart on a small card.
qreal pipHeight(Rank rank) {
    if (rank <= Rank::Three) {
        return 64;
    }
    return rank <= Rank::Eight ? 51 : 46;
}

void paintPips(QPainter& painter, PlayingCard card) {
    constexpr QSizeF spread{37, 116};
    const QPainterPath pip = suitSymbol(card.suit(), {}, pipHeight(card.rank()));
    for (const QPointF place : pipPlaces(card.rank())) {
        const SavedPainter saved(painter);
        painter.translate(canvas.center() +
                          QPointF(place.x() * spread.width(), place.y() * spread.height()));
        painter.rotate(place.y() > 0 ? 180 : 0);
        painter.fillPath(pip, twoColorInk(card));
    }
}

} // namespace

void paintTraditionalFace(QPainter& painter, PlayingCard card) {
    if (card.rank() <= Rank::Ten) {
        paintPips(painter, card);
    } else if (card.rank() <= Rank::King) {
        paintCourtPicture(painter, card, twoColorInk(card));
    } else if (card.suit() == PlayingCard::Suit::Spades) {
        paintAceOfSpades(painter);
    } else {
        painter.fillPath(suitSymbol(card.suit(), canvas.center(), 116), twoColorInk(card));
    }
    paintIndices(painter, card);
}

} // namespace cardmatch
