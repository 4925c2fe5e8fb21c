#include "court_picture.h"

#include "card_canvas.h"
#include "path_notation.h"
#include "suit_symbol.h"

#include <QSvgRenderer>

#include <array>

namespace cardmatch {
namespace {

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

} // namespace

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

} // namespace cardmatch
