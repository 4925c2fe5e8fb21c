#include "board_layout.h"
#include "built_in_art.h"
#include "card_pictures.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QTest>

using namespace cardmatch;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void faceDownCardsLookTheSameInEveryDeal() {
        const QImage one = WindowRig({.dealNumber = 1}).board().grab().toImage();
        const QImage other = WindowRig({.dealNumber = 2}).board().grab().toImage();
        QCOMPARE(one, other);
    }

    void theFirstFrameAlreadyShowsTheFlip() {
        WindowRig rig;
        QTest::mouseClick(rig.board().card(5), Qt::RightButton);
        const QImage before = rig.pixels(5);
        QTest::mousePress(rig.board().card(5), Qt::LeftButton);
        QVERIFY(rig.pixels(5) != before);
    }

    void aMatchedCardLooksDifferentFromAnOpenOne() {
        WindowRig rig;
        const Guess pair = rig.findMatch();
        rig.click(pair.first);
        rig.pass(1s);
        const QImage open = rig.pixels(pair.first);
        rig.click(pair.second);
        rig.pass(2s);
        QVERIFY(rig.pixels(pair.first) != open);
    }

    void thePauseCanBeSeenRunningOut() {
        WindowRig rig;
        const Guess miss = rig.findMiss();
        rig.click(miss);
        rig.pass(1s);
        const QImage early = rig.pixels(miss.first);
        rig.pass(1s);
        QVERIFY(rig.pixels(miss.first) != early);
    }

    void theFrameTimerAloneFinishesAFlip() {
        WindowRig rig;
        rig.click(5);
        const QImage first = rig.pixels(5);
        rig.moveClockOnly(1s);
        QTRY_VERIFY(rig.pixels(5) != first);
    }

    void aCardIsSeenHoweverShortThePause() {
        CardMotion motion;
        motion.moveTo({Status::Open, Card{7, 0}}, 0ms);
        motion.moveTo({}, 0ms);
        QCOMPARE(motion.poseAt(150ms).face, 7);
        QVERIFY(motion.poseAt(1s) == CardPose{});
    }

    // Also run at other scale factors. A scaled or shifted picture would have blended pixels.
    void cardsAreDrawnPixelForPixel() {
        const WindowRig rig;
        const int margin = rig.board().height() / 64;
        const BoardLayout layout(Grid(52, 4), BuiltInArt().shape(),
                                 rig.board().rect() - (QMargins() + margin));
        const qreal scale = rig.board().devicePixelRatio();
        const QSize size = (QSizeF(layout.cardSize()) * scale).toSize();
        const QRect middle(QPoint(size.width() / 4, size.height() / 4), size / 2);
        const QImage wanted = CardPictures(std::make_shared<BuiltInArt>())
                                  .picture({}, size)
                                  .toImage()
                                  .copy(middle)
                                  .convertToFormat(QImage::Format_RGB32);
        QImage screen = rig.board().grab().toImage().convertToFormat(QImage::Format_RGB32);
        screen.setDevicePixelRatio(1);
        for (const Place place : {1, 2, 16, 51}) {
            const QSize room = (layout.slot(place).size() - layout.cardSize()) / 2;
            const QPointF corner =
                QPointF(layout.slot(place).topLeft() + QPoint(room.width(), room.height())) * scale;
            QCOMPARE(screen.copy(middle.translated(corner.toPoint())), wanted);
        }
    }

    void aJumpInMidFlipForgetsTheFace() {
        CardMotion motion;
        motion.moveTo({Status::Open, Card{7, 0}}, 0ms);
        QCOMPARE(motion.poseAt(150ms).face, 7);
        motion.jumpTo({});
        QVERIFY(motion.poseAt(150ms) == CardPose{});
    }

    void aResetInMidFlipShowsOnlyBacks() {
        WindowRig rig;
        rig.chooseFromMenu("Reset");
        rig.pass(20ms);
        const QImage fresh = rig.pixels(51);
        rig.click(51);
        rig.pass(150ms);
        QTest::mouseMove(rig.window().windowHandle(), {1, 1});
        rig.chooseFromMenu("Reset");
        rig.pass(20ms);
        QCOMPARE(rig.pixels(51), fresh);
    }

    void cardsFillTheAreaInProportion_data() {
        QTest::addColumn<QSize>("area");
        QTest::newRow("small") << QSize(800, 420);
        QTest::newRow("4K") << QSize(3840, 2100);
        QTest::newRow("ultrawide") << QSize(3440, 800);
        QTest::newRow("portrait") << QSize(1080, 1900);
    }

    void cardsFillTheAreaInProportion() {
        QFETCH(const QSize, area);
        const BoardLayout layout(Grid(52, 4), {225, 350}, {{0, 0}, area});
        const QSizeF card = layout.cardSize();
        QVERIFY(qAbs(card.height() - card.width() * 350 / 225) <= 1);
        QVERIFY(13 * card.width() > 0.85 * area.width() ||
                4 * card.height() > 0.85 * area.height());
        QVERIFY(QRect({0, 0}, area).contains(layout.slot(0) | layout.slot(51)));
        QVERIFY(!layout.slot(0).intersects(layout.slot(1)));
        QVERIFY(!layout.slot(0).intersects(layout.slot(13)));
    }
};

const bool drawingTest = addWindowTest<DrawingTest>("drawing");

#include "drawing_test.moc"
