#include "faces.h"

#include "card_canvas.h"
#include "glyphs.h"

#include <QColor>
#include <QSvgRenderer>

#include <array>
#include <vector>

namespace cardmatch {
namespace {

/// A spray of leaves and scrolls inside the spade.
void paintInlay(QPainter& painter) {
    const QPainterPath border = pathFrom("M0,-85 C26,-48 79,-23 79,21 C79,42 66,56 48,56 "
                                         "C32,56 20,48 13,35");
    const QPainterPath scrolls =
        pathFrom("M0,60 C0,10 18,-8 42,-6 C68,-2 72,36 50,40 C34,42 28,22 40,16 C48,13 53,21 48,26 "
                 "M0,10 C2,-16 12,-34 24,-32 C34,-29 31,-17 23,-20");
    const QPainterPath leaves = pathFrom("M0,-66 C12,-50 9,-36 0,-18 Z M0,66 L5,76 L0,88 Z "
                                         "M14,10 Q30,12 26,36 Q14,26 14,10 Z");
    painter.strokePath(withMirrorImage(border), QPen(ink::paper, 1.6));
    painter.strokePath(withMirrorImage(scrolls), QPen(ink::gold, 3, Qt::SolidLine, Qt::RoundCap));
    painter.fillPath(withMirrorImage(leaves), ink::gold);
}

/// Two laurel branches that cross under the spade.
void paintLaurels(QPainter& painter) {
    constexpr int leafPairs = 7;
    const QPainterPath branch = pathFrom("M-18,134 C30,118 84,108 106,56");
    const QPainterPath leaf = pathFrom("M0,0 Q8,-8 21,0 Q8,7 0,0 Z");
    QPainterPath leaves;
    leaves.setFillRule(Qt::WindingFill);
    const auto addLeaf = [&](qreal along, qreal turn) {
        const QPointF root = branch.pointAtPercent(along);
        const qreal angle = turn - branch.angleAtPercent(along);
        leaves.addPath(QTransform::fromTranslate(root.x(), root.y()).rotate(angle).map(leaf));
    };
    for (int pair = 0; pair < leafPairs; ++pair) {
        const qreal along = 0.26 + (0.11 * pair);
        addLeaf(along, -34);
        addLeaf(along, 30);
    }
    addLeaf(1, 0);
    painter.strokePath(withMirrorImage(branch),
                       QPen(ink::darkGold, 2, Qt::SolidLine, Qt::RoundCap));
    painter.fillPath(withMirrorImage(leaves), ink::darkGold);
}

/// Paints the large, ornamented spade in the middle of the canvas.
void paintAceOfSpades(QPainter& painter) {
    const SavedPainter saved(painter);
    painter.translate(canvas.center() - QPointF(0, 14));
    painter.scale(0.8, 0.8);
    painter.fillPath(suitSymbol(PlayingCard::Suit::Spades, {}, 200), ink::black);
    paintInlay(painter);
    paintLaurels(painter);
    const QPainterPath coronet = pathFrom("M0,-146 Q6,-116 15,-138 Q16,-116 29,-132 L20,-115 "
                                          "L0,-115 Z M0,-112 L19,-112 L18,-107 L0,-107 Z");
    painter.fillPath(withMirrorImage(coronet), ink::darkGold);
}

QString figureFile(PlayingCard card) {
    constexpr std::array ranks{"jack", "queen", "king"};
    constexpr std::array suits{"clubs", "diamonds", "hearts", "spades"};
    const auto rank = static_cast<int>(card.rank()) - static_cast<int>(PlayingCard::Rank::Jack);
    return QStringLiteral(":/art/courts/%1_of_%2.svg")
        .arg(QLatin1String(ranks.at(rank)), QLatin1String(suits.at(static_cast<int>(card.suit()))));
}

QPainterPath courtFrame() {
    return pathFrom("M61,11 L206,11 Q214,11 214,19 L214,237 Q214,245 206,245 L186,245 "
                    "Q172,245 172,259 L172,331 Q172,339 164,339 L19,339 Q11,339 11,331 L11,113 "
                    "Q11,105 19,105 L39,105 Q53,105 53,91 L53,19 Q53,11 61,11 Z");
}

/// The buckle between the two halves, which shows the suit.
void paintBuckle(QPainter& painter, PlayingCard::Suit suit, QColor color) {
    const auto paintDisc = [&](qreal radius, QColor fill) {
        painter.setBrush(fill);
        painter.drawEllipse(canvas.center(), radius, radius);
    };
    paintDisc(22, ink::black);
    paintDisc(20.8, ink::gold);
    paintDisc(18, ink::darkGold);
    paintDisc(17.2, ink::paper);
    painter.fillPath(suitSymbol(suit, canvas.center(), 24), color);
}

/// Paints a jack, queen or king in its frame, leaving two corners free for the indices.
///
/// The files in courts/ each hold the upper half of a figure, on a canvas whose x = 0 is the
/// middle of the card. A half ends under its belt, which hides the seam. They are SVG Tiny, which
/// cannot clip, so each keeps within the frame by itself.
void paintCourtPicture(QPainter& painter, PlayingCard card, QColor suitColor) {
    constexpr QColor parchment{0xfb, 0xf1, 0xd8};
    const QPainterPath frame = courtFrame();
    painter.fillPath(frame, parchment);

    QSvgRenderer figure(figureFile(card));
    Q_ASSERT(figure.isValid());
    paintBothWays(painter, [&] { figure.render(&painter, canvas); });

    painter.strokePath(frame, QPen(ink::darkGold, 1.6));
    paintBuckle(painter, card.suit(), suitColor);
}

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
