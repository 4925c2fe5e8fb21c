#include "built_in_art.h"
#include "card_face.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <set>
#include <vector>

namespace cardmatch {
namespace {

using Rank = PlayingCard::Rank;
using Style = BuiltInArt::Style;
using Suit = PlayingCard::Suit;

/// The pictures of a deck are numbered as its faces, and then comes the back.
constexpr int back = 52;
constexpr int pictureCount = 53;

constexpr QSize smallest{54, 84};
constexpr QSize fullSize{225, 350};

void paint(const CardArt& art, QPainter& painter, int picture, const QRectF& bounds) {
    if (picture == back) {
        art.paintBack(painter, bounds);
    } else {
        art.paintFace(painter, picture, bounds);
    }
}

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage imageOf(const CardArt& art, int picture, QSize size, int margin = 0) {
    QImage image = clearImage(size.grownBy({margin, margin, margin, margin}));
    QPainter painter(&image);
    paint(art, painter, picture, QRect({margin, margin}, size));
    painter.end();
    return image;
}

std::vector<QImage> smallDeck(const CardArt& art) {
    std::vector<QImage> images;
    images.reserve(pictureCount);
    for (int picture = 0; picture < pictureCount; ++picture) {
        images.push_back(imageOf(art, picture, smallest));
    }
    return images;
}

int countPixels(const QRect& area, const auto& counts) {
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            count += counts(QPoint(x, y)) ? 1 : 0;
        }
    }
    return count;
}

/// The number of pixels that differ by more than antialiasing would explain.
int difference(const QImage& one, const QImage& other) {
    return countPixels(one.rect(), [&](QPoint at) {
        return std::abs(qGray(one.pixel(at)) - qGray(other.pixel(at))) > 64;
    });
}

bool isInk(const QImage& image, QPoint at) {
    return qGray(image.pixel(at)) < 128;
}

/// The number of separate patches of ink.
int countPatches(QImage image) {
    return countPixels(image.rect(), [&](QPoint start) {
        const bool isNewPatch = isInk(image, start);
        for (std::vector toErase{start}; !toErase.empty();) {
            const QPoint at = toErase.back();
            toErase.pop_back();
            if (image.valid(at) && isInk(image, at)) {
                image.setPixelColor(at, Qt::white);
                for (const QPoint step :
                     {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, -1)}) {
                    toErase.insert(toErase.end(), {at + step, at - step});
                }
            }
        }
        return isNewPatch;
    });
}

/// As WCAG 2 defines it.
double contrast(QColor light, QColor dark) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](QColor color) {
        return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) +
               (0.0722 * linear(color.blueF()));
    };
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

/// A vector device, as a printer is, that counts what it is given.
class CountingDevice final : public QImage {
public:
    struct Engine final : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        [[nodiscard]] Type type() const override { return User; }
        void drawPath(const QPainterPath& /*path*/) override { ++paths; }
        void drawTextItem(const QPointF& /*at*/, const QTextItem& /*text*/) override { ++texts; }
        void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                        const QRectF& /*from*/) override {
            ++bitmaps;
        }

        int paths = 0;
        int texts = 0;
        int bitmaps = 0;
    };

    CountingDevice() : QImage(fullSize, Format_ARGB32_Premultiplied) {}
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }
    [[nodiscard]] const Engine& counts() const { return engine_; }

private:
    mutable Engine engine_;
};

class EveryStyle : public testing::TestWithParam<Style> {};

INSTANTIATE_TEST_SUITE_P(BuiltInArt, EveryStyle,
                         testing::Values(Style::Traditional, Style::LargeIndex),
                         [](const auto& test) {
                             return test.param == Style::Traditional ? "Traditional" : "LargeIndex";
                         });

TEST_P(EveryStyle, AllPicturesDifferAtTheSmallestSize) {
    const auto images = smallDeck(BuiltInArt(GetParam()));
    for (int one = 0; one < pictureCount; ++one) {
        for (int other = 0; other < one; ++other) {
            EXPECT_GT(difference(images[one], images[other]), 20) << one << " and " << other;
        }
    }
}

TEST_P(EveryStyle, FillsItsBoundsBarTheCornersAndCastsNoShadow) {
    constexpr int margin = 20;
    const QRect bounds({margin, margin}, smallest);
    const BuiltInArt art(GetParam());
    for (int picture = 0; picture < pictureCount; ++picture) {
        SCOPED_TRACE(picture);
        const QImage image = imageOf(art, picture, smallest, margin);
        const auto isPainted = [&](QPoint at) { return qAlpha(image.pixel(at)) > 0; };
        const auto showsThrough = [&](QPoint at) { return qAlpha(image.pixel(at)) < 250; };
        EXPECT_EQ(countPixels(image.rect(), isPainted), countPixels(bounds, isPainted));
        EXPECT_EQ(countPixels(bounds.adjusted(0, 5, 0, -5), showsThrough), 0);
        EXPECT_TRUE(showsThrough(bounds.topLeft()));
    }
}

TEST_P(EveryStyle, NeitherChangesNorUsesThePaintersPenAndBrush) {
    const BuiltInArt art(GetParam());
    const QPen pen(Qt::magenta, 9);
    const QBrush brush(Qt::cyan);
    for (int picture = 0; picture < pictureCount; ++picture) {
        SCOPED_TRACE(picture);
        QImage image = clearImage(smallest);
        QPainter painter(&image);
        painter.setPen(pen);
        painter.setBrush(brush);
        const auto hints = painter.renderHints();

        paint(art, painter, picture, image.rect());

        EXPECT_EQ(painter.pen(), pen);
        EXPECT_EQ(painter.brush(), brush);
        EXPECT_EQ(painter.renderHints(), hints);
        EXPECT_TRUE(painter.transform().isIdentity());
        painter.end();
        EXPECT_EQ(image, imageOf(art, picture, smallest));
    }
}

TEST_P(EveryStyle, PaintsNothingInEmptyBounds) {
    const BuiltInArt art(GetParam());
    for (const int picture : {0, back}) {
        EXPECT_EQ(imageOf(art, picture, {0, 0}, 4), clearImage({8, 8}));
    }
}

TEST_P(EveryStyle, UsesNoBitmapAndNoFont) {
    const BuiltInArt art(GetParam());
    for (int picture = 0; picture < pictureCount; ++picture) {
        SCOPED_TRACE(picture);
        CountingDevice device;
        QPainter painter(&device);
        paint(art, painter, picture, device.rect());
        EXPECT_GT(device.counts().paths, 0);
        EXPECT_EQ(device.counts().texts, 0);
        EXPECT_EQ(device.counts().bitmaps, 0);
    }
}

TEST_P(EveryStyle, SeveralThreadsPaintTheSameDeck) {
    const BuiltInArt art(GetParam());
    std::vector<std::future<std::vector<QImage>>> decks(4);
    std::ranges::generate(
        decks, [&] { return std::async(std::launch::async, [&] { return smallDeck(art); }); });
    const auto expected = smallDeck(art);
    for (auto& deck : decks) {
        EXPECT_EQ(deck.get(), expected);
    }
}

TEST(BuiltInArt, IsBridgeSize) {
    EXPECT_EQ(BuiltInArt().shape(), QSizeF(225, 350));
}

TEST(BuiltInArt, ANumberCardHasThatManySeparatePips) {
    const QRect betweenIndices(49, 10, 127, 330);
    for (Face face = 0; face < back; ++face) {
        const PlayingCard card = playingCardOf(face);
        if (card.rank() <= Rank::Ten) {
            const QImage pips = imageOf(BuiltInArt(), face, fullSize).copy(betweenIndices);
            EXPECT_EQ(countPatches(pips), static_cast<int>(card.rank())) << card.code();
        }
    }
}

TEST(BuiltInArt, TheBackAndTheCourtsLookTheSameUpsideDown) {
    const auto asymmetry = [](const QImage& image) {
        return difference(image, image.transformed(QTransform().rotate(180)));
    };
    EXPECT_LT(asymmetry(imageOf(BuiltInArt(), back, fullSize)), 10);
    for (const Rank rank : {Rank::Jack, Rank::Queen, Rank::King}) {
        // The symbol on the buckle has a right way up, except for the diamond.
        EXPECT_LT(asymmetry(imageOf(BuiltInArt(), faceOf({rank, Suit::Diamonds}), fullSize)), 10);
    }
}

TEST(BuiltInArt, EveryCourtCardHasItsOwnHead) {
    const QRect head(70, 15, 85, 100);
    std::vector<QImage> heads;
    for (const Suit suit : PlayingCard::suits) {
        for (const Rank rank : {Rank::Jack, Rank::Queen, Rank::King}) {
            const PlayingCard card(rank, suit);
            const QImage image = imageOf(BuiltInArt(), faceOf(card), fullSize).copy(head);
            for (const QImage& other : heads) {
                EXPECT_GT(difference(image, other), 500) << card.code();
            }
            heads.push_back(image);
        }
    }
}

TEST(BuiltInArt, LargeIndexHasFourInksOfHighContrast) {
    const QPoint inSymbol(112, 255);
    const QPoint onPaper(35, 262);
    std::set<QRgb> inks;
    for (const Suit suit : PlayingCard::suits) {
        const QImage image =
            imageOf(BuiltInArt(Style::LargeIndex), faceOf({Rank::Two, suit}), fullSize);
        EXPECT_GE(contrast(image.pixelColor(onPaper), image.pixelColor(inSymbol)), 4.5);
        inks.insert(image.pixel(inSymbol));
    }
    EXPECT_EQ(inks.size(), 4U);
}

TEST(BuiltInArt, LargeIndexFramesTheRedSuitsOnly) {
    const QPoint onFrame(12, 175);
    for (Face face = 0; face < back; ++face) {
        const QImage image = imageOf(BuiltInArt(Style::LargeIndex), face, fullSize);
        EXPECT_EQ(isInk(image, onFrame), playingCardOf(face).isRed()) << face;
    }
}

} // namespace
} // namespace cardmatch
