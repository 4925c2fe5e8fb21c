#include "card_art.h"
#include "pair_art.h"
#include "with_fonts.h"

#include <QDir>
#include <QImageWriter>
#include <QPainter>
#include <QTemporaryDir>

#include <set>

namespace cardmatch {
namespace {

constexpr QSize sideSize(160, 200);

class SidesOfPairs : public WithFonts {
protected:
    /// Blue with a red top edge, as it is stored.
    void writePhoto(const QString& name, QSize size,
                    QImageIOHandler::Transformations turn = QImageIOHandler::TransformationNone) {
        QImage photo(size, QImage::Format_RGB32);
        photo.fill(Qt::blue);
        QPainter(&photo).fillRect(0, 0, size.width(), size.height() / 10, Qt::red);
        QImageWriter writer(folder.filePath(name));
        writer.setTransformation(turn);
        ASSERT_TRUE(writer.write(photo));
    }

    [[nodiscard]] QImage cardOf(const Side& side) const {
        return cardImage(PairArt({{side, {}}}, {"nowhere", folder.path()}), 0, sideSize);
    }

    QTemporaryDir folder;
};

QRect areaOf(const QImage& image, QColor color) {
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if (std::abs(qRed(pixel) - color.red()) + qGreen(pixel) +
                    std::abs(qBlue(pixel) - color.blue()) <
                140) {
                area |= QRect(x, y, 1, 1);
            }
        }
    }
    return area;
}

TEST_F(SidesOfPairs, ADrawingIsWholeAndUnstretched) {
    for (const QSize size : {QSize(800, 400), QSize(400, 800), QSize(60, 60), QSize(300, 320)}) {
        writePhoto("a.png", size);
        const QImage card = cardOf(Side::ofPicture("a.png", "name"));
        const QRect top = areaOf(card, Qt::red);
        const QRect whole = top | areaOf(card, Qt::blue);
        EXPECT_NEAR(whole.width(), whole.height() * size.width() / double(size.height()), 3);
        EXPECT_NEAR(top.height(), whole.height() / 10.0, 2);
        EXPECT_TRUE(whole.width() > 140 || whole.height() > 180);
    }
}

TEST_F(SidesOfPairs, APhotoFillsItsCardUnlessThatCutsOffTooMuch) {
    const auto shownOf = [&](QSize size) {
        writePhoto("a.jpg", size);
        const QImage card = cardOf(Side::ofPicture("a.jpg", ""));
        return areaOf(card, Qt::red) | areaOf(card, Qt::blue);
    };
    for (const QSize size : {QSize(800, 800), QSize(500, 800), QSize(60, 60)}) {
        const QRect shown = shownOf(size);
        EXPECT_NEAR(shown.width(), 149, 2);
        EXPECT_NEAR(shown.height(), 189, 2);
    }
    EXPECT_NEAR(shownOf({800, 600}).height(), 149 * 0.75, 2);
    EXPECT_NEAR(shownOf({400, 800}).width(), 189 * 0.5, 2);
}

TEST(FillsCard, AllowsCuttingAboutAQuarter) {
    EXPECT_TRUE(fillsCard({4000, 3000}, {101, 102}));
    EXPECT_TRUE(fillsCard({3000, 4000}, {100, 100}));
    EXPECT_FALSE(fillsCard({3000, 2000}, {100, 100}));
    EXPECT_FALSE(fillsCard({2000, 3000}, {100, 100}));
    EXPECT_FALSE(fillsCard({}, {100, 100}));
}

TEST_F(SidesOfPairs, APhotoIsUpright) {
    writePhoto("a.jpg", {800, 400}, QImageIOHandler::TransformationRotate90);
    const QRect edge = areaOf(cardOf(Side::ofPicture("a.jpg", "")), Qt::red);
    EXPECT_GT(edge.height(), 170);
    EXPECT_GT(edge.left(), sideSize.width() / 2);
}

TEST_F(SidesOfPairs, APictureThatCannotBeReadShowsItsName) {
    for (const char* name : {"bad.jpg", "bad.svg"}) {
        QFile damaged(folder.filePath(name));
        ASSERT_TRUE(damaged.open(QIODevice::WriteOnly));
    }
    for (const char* name : {"gone.jpg", "bad.jpg", "bad.svg"}) {
        EXPECT_EQ(cardOf(Side::ofPicture(name, "Anna")), cardOf({.text = "Anna"})) << name;
    }
    EXPECT_NE(cardOf({.text = "Anna"}), cardOf({}));
}

TEST_F(SidesOfPairs, EveryShippedPictureDrawsAndIsUnlikeTheOthers) {
    const QDir shipped(":/decks/pictures");
    ASSERT_GE(shipped.count(), 48U);
    std::set<QByteArray> looks;
    const auto isNew = [&](const Side& side) {
        const QImage card = cardImage(PairArt({{side, {}}}, {shipped.path()}), 0, {40, 40});
        return looks.emplace(reinterpret_cast<const char*>(card.constBits()), card.sizeInBytes())
            .second;
    };
    ASSERT_TRUE(isNew({}) && isNew({.text = "?"}));
    for (const QString& name : shipped.entryList()) {
        EXPECT_TRUE(isNew(Side::ofPicture(name.toStdString(), "?"))) << name.toStdString();
    }
}

TEST_F(SidesOfPairs, TheStandInHasTheWordsButNoNameOfAPicture) {
    const PairArt art({{Side::ofPicture("a.jpg", "Anna"), {.text = "aunt"}}}, {});
    EXPECT_EQ(cardImage(*art.standIn(), 0, sideSize), cardOf({}));
    EXPECT_EQ(cardImage(*art.standIn(), 1, sideSize), cardOf({.text = "aunt"}));
    EXPECT_EQ(art.facesToDrawAhead(), 2);
}

TEST_F(SidesOfPairs, ACardLooksTheSameInAnyPairAndOnEitherSide) {
    const PairArt art({{{.text = "a"}, {.text = "b"}}, {{.text = "c"}, {.text = "a"}}}, {});
    EXPECT_EQ(cardImage(art, 0, sideSize), cardImage(art, 3, sideSize));
}

QRect letteringOn(const QImage& card) {
    const QImage withoutEdge = card.copy(card.rect() - (QMargins() + 6));
    return areaOf(withoutEdge, {0x16, 0x21, 0x4d});
}

TEST_F(SidesOfPairs, APictureCanHaveItsNameUnderIt) {
    writePhoto("a.png", {300, 400});
    const Side side = Side::ofPicture("a.png", "Anna");
    const PairArt art({{side, side}}, {folder.path()}, PairArt::Names::UnderPictures);
    const QImage named = cardImage(art, 0, sideSize);
    const int photoEnd = areaOf(named, Qt::blue).bottom();
    EXPECT_LT(photoEnd, areaOf(cardOf(side), Qt::blue).bottom());
    EXPECT_FALSE(letteringOn(named.copy(named.rect().adjusted(0, photoEnd, 0, 0))).isEmpty());
    EXPECT_EQ(named, cardImage(art, 1, sideSize));
}

TEST_F(SidesOfPairs, AShortWordIsLittleLargerThanItsNeighbors) {
    const Side shortWord{.text = "HE"};
    const Side longWord{.text = "HELLENISTIC"};
    const PairArt art({{shortWord, longWord}, {longWord, longWord}}, {});
    const auto heightOf = [](const QImage& card) { return letteringOn(card).height(); };
    const int usual = heightOf(cardImage(art, 1, sideSize));
    EXPECT_GT(heightOf(cardOf(shortWord)), 2 * usual);
    EXPECT_LT(heightOf(cardImage(art, 0, sideSize)), 1.45 * usual);
}

} // namespace
} // namespace cardmatch
