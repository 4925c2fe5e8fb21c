#include "built_in_art.h"

#include <QRadialGradient>

namespace cardmatch {
namespace {

constexpr QColor brightWine{0xa6, 0x20, 0x38};
constexpr QColor wine{0x74, 0x12, 0x29};
constexpr QColor darkWine{0x4f, 0x0b, 0x1e};
constexpr QColor rose{0xbf, 0x4c, 0x50};
constexpr QColor paleGold{0xfb, 0xe6, 0xad};

constexpr QRectF patternField = shrunk(canvas, 20);

void paintGround(QPainter& painter) {
    QRadialGradient glow(canvas.center(), 190);
    glow.setColorAt(0.3, brightWine);
    glow.setColorAt(1, wine);
    painter.setBrush(darkWine);
    painter.drawRoundedRect(shrunk(canvas, 9), 8, 8);
    painter.setBrush(glow);
    painter.drawRect(patternField);
    painter.setBrush(Qt::NoBrush); // Or an SVG file would repeat the gradient with each path.
}

/// Rows of four-petalled flowers that touch at their tips, with a spark in each gap.
void paintFlowerField(QPainter& painter) {
    constexpr int columns = 6;
    constexpr int rows = 10;
    constexpr QSizeF cell{patternField.width() / columns, patternField.height() / rows};
    const QPainterPath flower =
        QTransform::fromScale(cell.width() / 100, cell.height() / 100)
            .map(withMirrorImage(pathFrom("M2,-2 Q11,-39 48,-48 Q39,-11 2,-2 Z "
                                          "M2,2 Q39,11 48,48 Q11,39 2,2 Z")));
    const QPainterPath spark = pathFrom("M0,-3 L2,0 L0,3 L-2,0 Z");
    // A row is one path, since a browser pays for each path on each card.
    QPainterPath flowers;
    QPainterPath sparks;
    for (int column = 0; column < columns; ++column) {
        const qreal middle = patternField.left() + (column + 0.5) * cell.width();
        flowers.addPath(flower.translated(middle, cell.height() / 2));
        sparks.addPath(spark.translated(middle, 0));
    }
    for (int row = 0; row < rows; ++row) {
        const qreal top = patternField.top() + row * cell.height();
        painter.fillPath(flowers.translated(0, top), rose);
        if (row > 0) {
            painter.fillPath(sparks.translated(0, top), ink::gold);
        }
    }
}

/// A fan in each corner of the field, and two rules around it.
void paintBorder(QPainter& painter) {
    const auto inUpperCorners = [](std::string_view notation) {
        const QPointF corner{patternField.width() / 2, patternField.top()};
        return withMirrorImage(pathFrom(notation).translated(corner))
            .translated(canvas.center().x(), 0);
    };
    const QPainterPath fans = inUpperCorners("M0,0 L-36,0 Q-38,16 -25,25 Q-16,38 0,36 Z");
    const QPainterPath petals = inUpperCorners("M-4,4 Q-20,9 -22,22 Q-9,20 -4,4 Z "
                                               "M-9,4 Q-21,1 -30,8 Q-20,12 -9,4 Z "
                                               "M-4,9 Q-12,20 -8,30 Q-1,21 -4,9 Z");
    paintBothWays(painter, [&] {
        painter.fillPath(fans, darkWine);
        painter.strokePath(fans, QPen(ink::gold, 1.6));
        painter.fillPath(petals, ink::gold);
    });
    QPainterPath rules;
    rules.addRect(patternField);
    rules.addRoundedRect(shrunk(canvas, 14.5), 4, 4);
    painter.strokePath(rules, QPen(ink::gold, 1.8));
}

/// Paints a petal that points up from the origin `count` times around it.
void paintWhorl(QPainter& painter, std::string_view halfPetal, int count, QColor color) {
    const QPainterPath petal = withMirrorImage(pathFrom(halfPetal));
    QPainterPath whorl;
    for (int i = 0; i < count; ++i) {
        whorl.addPath(QTransform().rotate(360.0 * i / count).map(petal));
    }
    painter.fillPath(whorl, color);
}

/// A pointed cartouche that holds a rosette between two lilies.
void paintMedallion(QPainter& painter) {
    const SavedPainter saved(painter);
    painter.translate(canvas.center());

    QPainterPath cartouche = pathFrom("M0,-104 C8,-86 34,-84 35,-58 C54,-50 58,-34 56,-20 Q60,-6 "
                                      "68,0 Q60,6 56,20 C58,34 54,50 35,58 C34,84 8,86 0,104");
    cartouche.connectPath(QTransform::fromScale(-1, -1).map(cartouche));
    cartouche.closeSubpath();
    painter.strokePath(cartouche, QPen(darkWine, 9, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.fillPath(cartouche, darkWine);
    painter.strokePath(cartouche, QPen(ink::gold, 2.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));

    paintWhorl(painter, "M0,-88 Q11,-73 0,-52 Z M2,-53 C6,-70 22,-73 23,-60 C17,-66 10,-62 2,-53 Z",
               2, ink::gold);
    paintDisc(painter, {}, 47, ink::gold);
    paintDisc(painter, {}, 45, wine);
    paintWhorl(painter, "M0,-42 Q15,-27 0,-10 Z", 8, ink::gold);
    paintWhorl(painter, "M0,-34 Q5,-26 0,-18 Z", 8, wine);
    painter.rotate(22.5);
    paintWhorl(painter, "M0,-41 L3,-36 L0,-29 Z", 8, paleGold);
    paintDisc(painter, {}, 6.5, paleGold);
}

} // namespace

// It reads no file, since the first frame waits for it.
void BuiltInArt::paintBack(QPainter& painter, const QRectF& bounds) const {
    const auto paintOn = [&](const QRectF&) {
        paintGround(painter);
        paintFlowerField(painter);
        paintBorder(painter);
        paintMedallion(painter);
    };
    paintOnBlankCard(painter, bounds, paintOn, canvas.height());
}

} // namespace cardmatch
