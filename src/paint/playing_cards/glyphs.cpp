#include "glyphs.h"

#include "card_canvas.h"

#include <QPainter>
#include <QTransform>

#include <array>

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

} // namespace

void paintRank(QPainter& painter, PlayingCard::Rank rank, const QRectF& box, QColor color) {
    const auto index = static_cast<int>(rank) - static_cast<int>(PlayingCard::Rank::Two);
    const qreal stretch = nib.width() / nib.height();
    const SavedPainter saved(painter);
    painter.translate(box.topLeft());
    painter.scale(stretch * box.width() / glyphSize.width(), box.height() / glyphSize.height());
    painter.strokePath(QTransform::fromScale(1 / stretch, 1).map(pathFrom(glyphLines.at(index))),
                       QPen(color, nib.height(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
}

QPainterPath suitSymbol(PlayingCard::Suit suit, QPointF center, qreal height) {
    const qreal scale = height / symbolHeight;
    return QTransform(scale, 0, 0, scale, center.x(), center.y())
        .map(withMirrorImage(pathFrom(halfSymbol(suit))));
}

} // namespace cardmatch
