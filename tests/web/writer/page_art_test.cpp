#include "card_face.h"
#include "page_assets.h"
#include "pair_art.h"
#include "with_fonts.h"

#include <QPainter>
#include <QSvgRenderer>

#include <functional>

namespace cardmatch {
namespace {

using PageArt = WithFonts;
using CardPainter = std::function<void(QPainter&, const QRectF&)>;

QImage pictureOf(QSize size, const CardPainter& paint) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QPainter painter(&image);
    paint(painter, image.rect());
    painter.end();
    return image;
}

/// How many pixels of the drawing are plainly not those that the window paints.
int differences(const QString& drawing, const CardPainter& paint) {
    QSvgRenderer renderer(drawing.toUtf8());
    const QSize size = renderer.viewBox().size();
    const QImage window = pictureOf(size, paint);
    const QImage page = pictureOf(size, [&](QPainter& painter, const QRectF& bounds) {
        painter.scale(1, 1 - 1e-7); // As in the window, or Qt would blur the thinnest lines.
        renderer.render(&painter, bounds);
    });
    EXPECT_EQ(size.width(), 225);
    int count = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            count += std::abs(qGray(window.pixel(x, y)) - qGray(page.pixel(x, y))) > 48 ? 1 : 0;
        }
    }
    return count;
}

constexpr int mostDifferences = 20;

TEST_F(PageArt, EveryFaceLooksAsInTheWindow) {
    for (const auto style : {BuiltInArt::Style::Traditional, BuiltInArt::Style::LargeIndex}) {
        const QJsonObject drawings = faceDrawings(style);
        for (Face face = 0; face < playingCardFaces; ++face) {
            const std::string code = playingCardOf(face).code();
            const auto paint = [&](QPainter& painter, const QRectF& bounds) {
                BuiltInArt(style).paintFace(painter, face, bounds);
            };
            EXPECT_LE(differences(drawings[code.c_str()].toString(), paint), mostDifferences)
                << code;
        }
    }
}

TEST_F(PageArt, TheBacksLookAsInTheWindow) {
    const auto paintBack = [](QPainter& painter, const QRectF& bounds) {
        BuiltInArt().paintBack(painter, bounds);
    };
    EXPECT_LE(differences(cardBackDrawing(), paintBack), mostDifferences);
    const auto paint = [](QPainter& painter, const QRectF& card) {
        PairArt({}, {}).paintBack(painter, card);
    };
    EXPECT_LE(differences(deckBackDrawing(), paint), mostDifferences);
}

} // namespace
} // namespace cardmatch
