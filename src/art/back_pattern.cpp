#include "back_pattern.h"

#include "card_canvas.h"
#include "path_notation.h"
#include "suit_symbol.h"

#include <QRadialGradient>

namespace cardmatch {
namespace {

constexpr QColor brightWine{0xa8, 0x22, 0x38};
constexpr QColor wine{0x7c, 0x14, 0x2b};
constexpr QColor darkWine{0x57, 0x0d, 0x20};
constexpr QColor rose{0xd0, 0x62, 0x58};

void paintGround(QPainter& painter) {
    QRadialGradient glow(canvas.center(), 200);
    glow.setColorAt(0.2, brightWine);
    glow.setColorAt(1, wine);
    painter.setBrush(darkWine);
    painter.drawRoundedRect(canvasInset(9), 9, 9);
    painter.setBrush(ink::gold);
    painter.drawRoundedRect(canvasInset(15), 4, 4);
    painter.setBrush(glow);
    painter.drawRoundedRect(canvasInset(17), 2.5, 2.5);
}

/// Rows of four-petalled flowers that touch at their tips.
void paintDiaper(QPainter& painter) {
    constexpr int columns = 6;
    constexpr int rows = 10;
    constexpr QRectF field = canvasInset(20);
    constexpr QSizeF cell{field.width() / columns, field.height() / rows};
    const QPainterPath flower =
        QTransform::fromScale(cell.width() / 100, cell.height() / 100)
            .map(withMirrorImage(pathFrom("M4,-4 Q12,-38 50,-50 Q38,-12 4,-4 Z "
                                          "M4,4 Q38,12 50,50 Q12,38 4,4 Z")));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF offset{(column + 0.5) * cell.width(), (row + 0.5) * cell.height()};
            painter.fillPath(flower.translated(field.topLeft() + offset), rose);
        }
    }
}

void paintMedallion(QPainter& painter) {
    const SavedPainter saved(painter);
    painter.translate(canvas.center());
    painter.setBrush(ink::gold);
    painter.drawEllipse(QPointF(), 52, 52);
    painter.setBrush(darkWine);
    painter.drawEllipse(QPointF(), 49, 49);
    const QPainterPath leaf = suitSymbol(PlayingCard::Suit::Spades, {0, -26}, 36);
    for (int quarter = 0; quarter < 4; ++quarter) {
        painter.fillPath(leaf, ink::gold);
        painter.rotate(90);
    }
}

} // namespace

void paintBackPattern(QPainter& painter) {
    paintGround(painter);
    paintDiaper(painter);
    paintMedallion(painter);
}

} // namespace cardmatch
