#include "card_pictures.h"
#include "window_tests.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace cardmatch;

/// A card is one color: its red tells the art, and its green the face.
struct FlatArt final : CardArt {
    explicit FlatArt(int redPart) : red(redPart) {}

    [[nodiscard]] QSizeF shape() const override { return {1, 1}; }
    void paintBack(QPainter& painter, const QRectF& bounds) const override {
        paintFace(painter, 255, bounds);
    }
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override {
        ++(QThread::currentThread() == qApp->thread() ? paintedHere : paintedElsewhere);
        painter.fillRect(bounds, QColor(red, face, 0));
    }
    [[nodiscard]] const CardArt* standIn() const override { return quick; }
    [[nodiscard]] int facesToDrawAhead() const override { return ahead; }
    [[nodiscard]] std::string_view faceScheme() const override { return scheme; }

    int red;
    const CardArt* quick = nullptr;
    int ahead = 0;
    std::string_view scheme;
    mutable std::atomic_int paintedHere;
    mutable std::atomic_int paintedElsewhere;
};

namespace {

constexpr QSize smallCard(10, 10);
constexpr QSize largeCard(40, 40);

QColor colorOf(CardPictures& pictures, Face face) {
    return pictures.picture(face, smallCard).toImage().pixelColor(5, 5);
}

} // namespace

class CardPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aFirstPictureIsDrawnAtOnceAndKept() {
        const auto art = std::make_shared<FlatArt>(1);
        CardPictures pictures(art);
        QCOMPARE(colorOf(pictures, 200), QColor(1, 200, 0));
        QCOMPARE(colorOf(pictures, 200), QColor(1, 200, 0));
        QCOMPARE(art->paintedHere.load(), 1);
        QCOMPARE(art->paintedElsewhere.load(), 0);
    }

    void aResizeKeepsOldPicturesAndSkipsTheSizesBetween() {
        const auto art = std::make_shared<FlatArt>(1);
        CardPictures pictures(art);
        const QSignalSpy improved(&pictures, &CardPictures::improved);
        constexpr int faces = 104;
        for (QSize size = smallCard; size != largeCard + smallCard; size += smallCard) {
            for (Face face = 0; face < faces; ++face) {
                QCOMPARE(pictures.picture(face, size).size(), smallCard);
            }
        }
        QTRY_COMPARE(improved.size(), faces + 1); // One was under way at another size.
        for (Face face = 0; face < faces; ++face) {
            QCOMPARE(pictures.picture(face, largeCard).size(), largeCard);
        }
        QCOMPARE(art->paintedHere.load(), faces);
        QCOMPARE(art->paintedElsewhere.load(), faces + 1);
    }

    void slowArtHasAStandInAndIsDrawnAhead() {
        const FlatArt quick(1);
        const auto slow = std::make_shared<FlatArt>(2);
        slow->quick = &quick;
        slow->ahead = 5;
        CardPictures pictures(slow);
        const QSignalSpy improved(&pictures, &CardPictures::improved);
        QCOMPARE(colorOf(pictures, 3), QColor(1, 3, 0));
        QTRY_COMPARE(improved.size(), 5);
        QCOMPARE(colorOf(pictures, 3), QColor(2, 3, 0));
        QCOMPARE(colorOf(pictures, 4), QColor(2, 4, 0));
        QCOMPARE(slow->paintedHere.load(), 0);
    }

    void hugeCardsAreDrawnAheadSmallerAndInFullOnceTurned() {
        const FlatArt quick(1);
        const auto slow = std::make_shared<FlatArt>(2);
        slow->quick = &quick;
        slow->ahead = 32;
        CardPictures pictures(slow);
        const QSignalSpy improved(&pictures, &CardPictures::improved);
        constexpr QSize huge(1024, 1024);
        std::ignore = pictures.picture(std::nullopt, huge);
        QTRY_COMPARE(improved.size(), 1 + slow->ahead);
        const QImage turned = pictures.picture(4, huge).toImage();
        QCOMPARE(turned.pixelColor(5, 5), QColor(2, 4, 0));
        QCOMPARE(slow->ahead * turned.width() * turned.height(), CardPictures::mostPixelsAhead);
        QTRY_COMPARE(pictures.picture(4, huge).size(), huge);
    }

    void oldPicturesOutliveTheirArtOnlyIfTheyShowTheSameCards() {
        const FlatArt quick(1);
        const auto slowArt = [&](int red, std::string_view scheme) {
            auto art = std::make_shared<FlatArt>(red);
            art->quick = &quick;
            art->scheme = scheme;
            return art;
        };
        CardPictures pictures(slowArt(2, "birds"));
        QTRY_COMPARE(colorOf(pictures, 7), QColor(2, 7, 0));
        pictures.setArt(slowArt(3, "birds"));
        QCOMPARE(colorOf(pictures, 7), QColor(2, 7, 0));
        pictures.setArt(slowArt(4, "words"));
        QCOMPARE(colorOf(pictures, 7), QColor(1, 7, 0));
        QTRY_COMPARE(colorOf(pictures, 7), QColor(4, 7, 0));
    }
};

const bool cardPicturesTest = addWindowTest<CardPicturesTest>("card_pictures");

#include "card_pictures_test.moc"
