#include "ace_of_spades.h"

#include "card_canvas.h"
#include "path_notation.h"
#include "suit_symbol.h"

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
                                         ""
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

} // namespace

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

} // namespace cardmatch
