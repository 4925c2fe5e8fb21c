#include "banner.h"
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
        const QSize area = rig.board().size().shrunkBy(QMargins() + margin);
        const Extent extent =
            Layout::of(Grid(52, 4), {{area.width(), area.height()}, BuiltInArt().shapeRange()})
                .card;
        const QSize card(extent.width, extent.height);
        const qreal scale = rig.board().devicePixelRatio();
        const QSize size = (QSizeF(card) * scale).toSize();
        const QRect middle(QPoint(size.width() / 4, size.height() / 4), size / 2);
        const QImage wanted = CardPictures(std::make_shared<BuiltInArt>())
                                  .picture({}, size)
                                  .toImage()
                                  .copy(middle)
                                  .convertToFormat(QImage::Format_RGB32);
        QImage screen = rig.board().grab().toImage().convertToFormat(QImage::Format_RGB32);
        screen.setDevicePixelRatio(1);
        for (const Place place : {1, 2, 16, 51}) {
            const QRect slot = rig.board().card(place)->geometry();
            const QSize room = (slot.size() - card) / 2;
            const QPointF corner =
                QPointF(slot.topLeft() + QPoint(room.width(), room.height())) * scale;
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

    void cardsCoverOverHalfOfATallWindow() {
        WindowRig rig;
        rig.window().resize(400, 800);
        QCoreApplication::processEvents();
        QCOMPARE(rig.window().size(), QSize(400, 800));
        const QSize area = rig.board().size().shrunkBy(QMargins() + 400 / 64);
        const Grid& grid = rig.play().table().grid;
        const Extent card =
            Layout::of(grid, {{area.width(), area.height()}, BuiltInArt().shapeRange()}).card;
        QVERIFY(52 * card.width * card.height > 400 * 800 / 2);
        QVERIFY(rig.board().card(51)->accessibleName().startsWith("Row " +
                                                                  QString::number(grid.rows())));
        QVERIFY(rig.board().rect().contains(rig.board().childrenRect()));
    }

    void cardsThatWereSeenKeepTheirRows() {
        WindowRig rig;
        rig.click(0);
        rig.window().resize(400, 800);
        QCoreApplication::processEvents();
        QCOMPARE(rig.play().table().grid.rows(), 4);
        rig.chooseFromMenu("Reset");
        QVERIFY(rig.play().table().grid.rows() > 4);
    }

    void everythingFitsTheNarrowestWindow() {
        WindowRig rig({.players = std::vector<Player>(4)});
        rig.window().banner().showOffer("A long sentence about a game.", "Continue", [] {});
        rig.window().resize(360, 640);
        QCoreApplication::processEvents();
        QCOMPARE(rig.window().size(), QSize(360, 640));
        for (const char* text : {"Hint", "Pause", "Reset", "Quit", "Continue"}) {
            const QAbstractButton* button = rig.shownButton(text);
            QVERIFY2(button->width() >= button->sizeHint().width(), text);
            QVERIFY2(button->visibleRegion() == button->rect(), text);
        }
    }

    void aDarkTableHasDarkBars() {
        WindowRig rig;
        rig.window().preferences().set({.table = TableKind::Dark});
        const QImage window = rig.window().grab().toImage();
        QVERIFY(window.pixelColor(700, 4).lightness() < 64);
        QVERIFY(window.pixelColor(700, window.height() - 3).lightness() < 64);
    }
};

const bool drawingTest = addWindowTest<DrawingTest>("drawing");

#include "drawing_test.moc"
