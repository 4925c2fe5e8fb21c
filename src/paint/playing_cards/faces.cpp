#include "built_in_art.h"
#include "card_face.h"

#include <QSvgRenderer>
#include <QTransform>

namespace cardmatch {
namespace {

constexpr QSizeF glyphSize{140, 200};

/// A nib that is wider than it is high gives thick stems and thinner bars.
constexpr QSizeF nib{35, 27};

/// The line that the nib follows, from the two to the ace.
constexpr std::array<std::string_view, PlayingCard::ranks.size()> glyphLines{
    "M21,62 C19,30 40,12 69,12 C98,12 117,29 117,56 C117,108 22,122 22,187 L134,187",
    "M14,13 L114,13 L114,17 L62,84 C100,80 120,102 120,134 C120,168 98,188 68,188 "
    "C42,188 23,176 18,150",
    "M100,200 L100,13 L92,13 L14,134 L14,141 L142,141",
    "M124,13 L34,13 L27,100 C38,86 53,78 71,78 C102,78 120,101 120,132 C120,166 99,188 68,188 "
    "C42,188 23,176 18,151",
    "M116,42 C109,22 94,12 75,12 C36,12 19,52 19,112 C19,164 38,188 71,188 "
    "C102,188 121,165 121,134 C121,102 102,82 73,82 C46,82 21,100 21,134",
    "M8,13 L120,13 L120,20 C80,76 58,130 57,200",
    "M70,95 C42,95 25,78 25,53 C25,28 43,12 70,12 C97,12 115,28 115,53 C115,78 98,95 70,95 Z "
    "M70,95 C102,95 121,114 121,141 C121,170 101,188 70,188 C39,188 19,170 19,141 "
    "C19,114 38,95 70,95 Z",
    "M24,158 C31,178 46,188 65,188 C104,188 121,148 121,88 C121,36 102,12 69,12 "
    "C38,12 19,35 19,66 C19,98 38,118 67,118 C94,118 119,100 119,66",
    "M12,0 L12,187 M-18,13 L12,13 M-18,187 L44,187 M105,12 C133,12 143,42 143,100 C143,158 133,188 "
    "105,188 "
    "C77,188 67,158 67,100 C67,42 77,12 105,12 Z",
    "M56,13 L136,13 M98,13 L98,138 C98,172 83,188 58,188 C33,188 19,172 19,136",
    "M70,12 C108,12 126,44 126,100 C126,156 108,188 70,188 C32,188 14,156 14,100 "
    "C14,44 32,12 70,12 Z M66,138 C98,150 96,204 144,205",
    "M-4,13 L58,13 M27,13 L27,187 M-4,187 L58,187 M82,13 L144,13 M116,15 L30,120 "
    "M65,82 L118,185 M82,187 L148,187",
    "M20,185 L67,13 L73,13 L120,185 M36,131 L104,131 M-8,187 L54,187 M86,187 L148,187",
};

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

/// Writes a rank in the deck's own lettering, which looks best in a box about 7 wide by 10 high.
/// The ten is a little wider than the box, and the queen's tail hangs below it.
void paintRank(QPainter& painter, PlayingCard::Rank rank, const QRectF& box, QColor color) {
    const auto index = static_cast<int>(rank) - static_cast<int>(PlayingCard::Rank::Two);
    const qreal stretch = nib.width() / nib.height();
    const SavedPainter saved(painter);
    painter.translate(box.topLeft());
    painter.scale(stretch * box.width() / glyphSize.width(), box.height() / glyphSize.height());
    painter.strokePath(QTransform::fromScale(1 / stretch, 1).map(pathFrom(glyphLines.at(index))),
                       QPen(color, nib.height(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
}

/// A suit's symbol, `height` high and a little less wide.
QPainterPath suitSymbol(PlayingCard::Suit suit, QPointF center, qreal height) {
    const qreal scale = height / symbolHeight;
    return QTransform(scale, 0, 0, scale, center.x(), center.y())
        .map(withMirrorImage(pathFrom(halfSymbol(suit))));
}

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

/// The buckle between the two halves, which shows the suit.
void paintBuckle(QPainter& painter, PlayingCard::Suit suit, QColor color) {
    paintDisc(painter, canvas.center(), 22, ink::black);
    paintDisc(painter, canvas.center(), 20.8, ink::gold);
    paintDisc(painter, canvas.center(), 18, ink::darkGold);
    paintDisc(painter, canvas.center(), 17.2, ink::paper);
    painter.fillPath(suitSymbol(suit, canvas.center(), 24), color);
}

/// Paints a jack, queen or king in its frame, leaving two corners free for the indices.
///
/// The files in courts/ each hold the upper half of a figure, on a canvas whose x = 0 is the
/// middle of the card. A half ends under its belt, which hides the seam. They are SVG Tiny, which
/// cannot clip, so each keeps within the frame by itself.
void paintCourtPicture(QPainter& painter, PlayingCard card, QColor suitColor) {
    constexpr QColor parchment{0xfb, 0xf1, 0xd8};
    const QPainterPath frame =
        pathFrom("M61,11 L206,11 Q214,11 214,19 L214,237 Q214,245 206,245 L186,245 "
                 "Q172,245 172,259 L172,331 Q172,339 164,339 L19,339 Q11,339 11,331 L11,113 "
                 "Q11,105 19,105 L39,105 Q53,105 53,91 L53,19 Q53,11 61,11 Z");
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
    constexpr std::array inkOfSuit{ink::green, ink::blue, ink::red, ink::black};
    const QColor color = inkOfSuit.at(static_cast<int>(card.suit()));
    if (card.isRed()) {
        // With four inks, color no longer tells which suits are the red ones.
        QPainterPath frame;
        frame.addRoundedRect(shrunk(canvas, 7), 10, 10);
        frame.addRoundedRect(shrunk(canvas, 18), 4, 4);
        painter.fillPath(frame, color);
    }
    const qreal middle = canvas.center().x();
    constexpr QSizeF rankSize{122, 156};
    paintRank(painter, card.rank(), {{middle - (rankSize.width() / 2), 32}, rankSize}, color);
    painter.fillPath(suitSymbol(card.suit(), {middle, 262}, 116), color);
}

} // namespace

void BuiltInArt::paintFace(QPainter& painter, Face face, const QRectF& bounds) const {
    const PlayingCard card = playingCardOf(face);
    const auto paint = style_ == Style::LargeIndex ? paintLargeIndexFace : paintTraditionalFace;
    paintOnBlankCard(
        painter, bounds, [&](const QRectF&) { paint(painter, card); }, canvas.height());
}

} // namespace cardmatch
