#include "picture_button.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QDialog>
#include <QMenuBar>
#include <QTest>

using namespace cardmatch;

class AccessTest : public QObject {
    Q_OBJECT

    /// Waits for the card's row and then for the card, as someone with one key does.
    static void pickBySwitch(WindowRig& rig, Place place) {
        for (int press = 0; press < 2; ++press) {
            for (int step = 0; step < 20 && !rig.board().card(place)->marks().lit; ++step) {
                rig.pass(1s);
            }
            rig.press(Qt::Key_Space);
        }
    }

    static void winBySwitch(WindowRig& rig) {
        while (!rig.play().table().isOver() && !QTest::currentTestFailed()) {
            const Guess pair = rig.findMatch();
            pickBySwitch(rig, pair.first);
            pickBySwitch(rig, pair.second);
            QVERIFY(rig.state(pair.second).endsWith("matched"));
        }
    }

    static void holdAt(WindowRig& rig, QPoint point, Time time) {
        QTest::mousePress(rig.window().windowHandle(), Qt::LeftButton, {}, point);
        rig.pass(time);
        QTest::mouseRelease(rig.window().windowHandle(), Qt::LeftButton, {}, point);
    }

private slots:
    void oneKeyWinsAndChoosesTheNextGame() {
        WindowRig rig({.pairs = 3}, {.scanStep = 1s});
        winBySwitch(rig);
        QVERIFY(rig.showsText("You won"));
        QVERIFY(rig.shownButton("Play Again")->hasFocus());
        rig.pass(1s);
        QVERIFY(qobject_cast<PictureButton*>(rig.shownButton("More Cards"))->isLit());
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.countState("face down"), 12);
    }

    void theSwitchDealsAgainOnceTheMessageIsPutAway() {
        WindowRig rig({.pairs = 2}, {.scanStep = 1s});
        winBySwitch(rig);
        rig.pass(1s);
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.countState("face down"), 4);
    }

    void anyClickPicksWhatIsLitAndWhatIsLitHasTheFocus() {
        WindowRig rig({}, {.scanStep = 1s});
        rig.pass(1s);
        QCOMPARE(rig.focusedPlace(), 13);
        rig.click(50);
        QCOMPARE(rig.focusedPlace(), 13);
        rig.pass(1s);
        QCOMPARE(rig.focusedPlace(), 14);
        QTest::mouseClick(rig.window().windowHandle(), Qt::RightButton, {}, {2, 300});
        QVERIFY(rig.state(14) != "face down");
        QCOMPARE(rig.countState("face down"), 51);
        const QWidget* quit = rig.shownButton("Quit");
        QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {},
                          quit->mapTo(&rig.window(), quit->rect().center()));
        QVERIFY(rig.window().isVisible());
        rig.chooseFromMenu("Reset");
        QCOMPARE(rig.countState("face down"), 52);
    }

    void aStrayAltLeavesTheSwitchOnTheCards() {
        WindowRig rig({}, {.scanStep = 1s});
        rig.press(Qt::Key_Alt);
        QCOMPARE(rig.focusedPlace(), 0);
    }

    void aHeldSwitchIsOnePress() {
        WindowRig rig({}, {.scanStep = 1s});
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Space, {}, 65, 0, 0);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(rig.window().windowHandle(), &event);
        };
        send(QEvent::KeyPress, 100);
        send(QEvent::KeyRelease, 700);
        send(QEvent::KeyPress, 700);
        QCOMPARE(rig.countState("face down"), 52);
        send(QEvent::KeyRelease, 720);
        send(QEvent::KeyPress, 800);
        QCOMPARE(rig.countState("face down"), 51);
    }

    void keysThatAScreenReaderPassesOnAllCount() {
        WindowRig rig({}, {.scanStep = 1s});
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent event(type, Qt::Key_Space, {}, 65, 0, 0);
            QCoreApplication::sendEvent(rig.window().windowHandle(), &event);
        }
        QCOMPARE(rig.countState("face down"), 51);
    }

    void aRestingPointerPicksOnceAndNeverQuits() {
        WindowRig rig({}, {.dwell = 1s});
        rig.pointAt(*rig.board().card(4));
        rig.pass(900ms);
        rig.pointAt(*rig.board().card(5));
        rig.pass(900ms);
        QCOMPARE(rig.countState("face down"), 52);
        rig.pass(100ms);
        QVERIFY(rig.state(5) != "face down");
        rig.chooseFromMenu("Reset");
        rig.pass(5s);
        QCOMPARE(rig.countState("face down"), 52);
        rig.pointAt(*rig.shownButton("Quit"));
        rig.pass(5s);
        QVERIFY(rig.window().isVisible());
    }

    void aPointerThatLeavesTheWindowPicksNothing() {
        WindowRig rig({}, {.dwell = 1s});
        rig.pointAt(*rig.board().card(0));
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(rig.window().windowHandle(), &leave);
        rig.pass(2s);
        QCOMPARE(rig.countState("face down"), 52);
    }

    void aRestingPointerSitsOutAMiss() {
        WindowRig rig({}, {.dwell = 1s});
        rig.click(rig.findMiss());
        rig.pointAt(*rig.board().card(51));
        rig.pass(2900ms);
        rig.pass(100ms);
        QCOMPARE(rig.countState("face down"), 52);
        rig.pass(1s);
        QVERIFY(rig.state(51) != "face down");
    }

    void aRestingPointerWorksTheMessage() {
        WindowRig rig({.pairs = 2}, {.dwell = 1s});
        rig.win();
        QTRY_VERIFY(rig.showsText("Par is"));
        QCoreApplication::processEvents();
        rig.pointAt(*rig.shownButton("Play Again"));
        rig.pass(1s);
        QCOMPARE(rig.countState("face down"), 4);
    }

    void aBounceOntoTheNeighborIsIgnored() {
        WindowRig rig({}, {.holdOff = 500ms});
        rig.click(Guess{4, 5});
        QCOMPARE(rig.state(5), "face down");
    }

    void aPauseStopsTheTimeAndOneKeyGoesOn() {
        WindowRig rig;
        rig.click(rig.findMiss());
        rig.clickButton("Pause");
        rig.window().hide();
        rig.window().show();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.pass(1h);
        QCOMPARE(rig.countState("face down"), 50);
        rig.press(Qt::Key_X);
        rig.pass(3s);
        QCOMPARE(rig.countState("face down"), 52);
        QCOMPARE(rig.window().driver().game().elapsed(), 3s);
    }

    void theClickThatEndsAPauseTurnsNoCard() {
        WindowRig rig;
        rig.press(Qt::Key_U, Qt::ControlModifier);
        rig.click(Guess{7, 7});
        QVERIFY(!rig.window().driver().game().isPaused());
        QCOMPARE(rig.countState("face down"), 52);
        rig.press(Qt::Key_U, Qt::ControlModifier);
        rig.chooseFromMenu("Reset");
        QVERIFY(!rig.window().driver().game().isPaused());
    }

    void noKeyEndsASimpleGame() {
        WindowRig rig({.pairs = 3});
        rig.click(rig.findMatch());
        rig.chooseFromMenu("Simple Mode");
        QVERIFY(!rig.shownButton("Reset") && !rig.window().menuBar()->isVisible());
        QVERIFY(!rig.window().acceptDrops());
        for (const auto modifier : {Qt::NoModifier, Qt::ControlModifier, Qt::AltModifier}) {
            for (const Qt::Key key : {Qt::Key_N, Qt::Key_R, Qt::Key_D, Qt::Key_G, Qt::Key_U,
                                      Qt::Key_V, Qt::Key_F1, Qt::Key_Escape, Qt::Key_Tab}) {
                rig.press(key, modifier);
            }
        }
        QCOMPARE(rig.countState("matched"), 2);
        QVERIFY(rig.window().findChildren<QDialog*>().isEmpty());
        rig.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(rig.shownButton("Reset"));
        QCOMPARE(rig.countState("matched"), 2);
    }

    void aSimpleWinHasOnlyLargePictures() {
        WindowRig rig({.pairs = 3});
        rig.chooseFromMenu("Simple Mode");
        rig.win();
        rig.pass(1s);
        rig.press(Qt::Key_Return); // The celebration is not over.
        QVERIFY(rig.play().table().isOver());
        rig.pass(2s);
        rig.press(Qt::Key_Escape);
        QCoreApplication::processEvents();
        QVERIFY(rig.showsText("You won") && !rig.showsText("guesses"));
        QVERIFY(!rig.shownButton("Review") && !rig.shownButton("Close"));
        QVERIFY(rig.shownButton("Play Again")->height() >= 100);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.countState("face down"), 6);
    }

    void simpleModeTellsTheWayOutAndReopensAClosedMessage() {
        WindowRig rig({.pairs = 3});
        rig.win();
        rig.press(Qt::Key_Escape);
        rig.chooseFromMenu("Simple Mode");
        QVERIFY(rig.showsText("top left corner") && rig.showsText("You won"));
        rig.press(Qt::Key_Backspace, Qt::ControlModifier);
        QVERIFY(rig.shownButton("Reset") && !rig.showsText("top left corner"));
        QVERIFY(!rig.window().preferences().value().isSimple);
    }

    void aStartInSimpleModeShowsTheWayOutInFull() {
        const QTemporaryDir home;
        Storage storage(Folders::under(home.path()));
        MainWindow window({}, {}, storage);
        window.preferences().change([](Preferences& chosen) { chosen.isSimple = true; });
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto* bubble = window.findChild<QLabel*>("bubble");
        QVERIFY(bubble && bubble->isVisible() && bubble->text().contains("top left corner"));
        QTRY_VERIFY(bubble->width() > window.width() / 3);
    }

    void aFingerTurnsACardWhenItLiftsAndTwoTurnNone() {
        WindowRig rig;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] {
            return QTest::touchEvent(rig.window().windowHandle(), screen.get());
        };
        const auto middle = [&](Place place) {
            const QWidget* card = rig.board().card(place);
            return card->mapTo(&rig.window(), card->rect().center());
        };
        touch().press(0, middle(3));
        touch().stationary(0).press(1, middle(9));
        touch().release(0, middle(3)).release(1, middle(9));
        touch().press(0, middle(20));
        QCOMPARE(rig.countState("face down"), 52);
        touch().release(0, middle(20));
        QVERIFY(rig.state(20) != "face down");
    }

    void onlyALongPressInTheCornerLeavesSimpleMode() {
        WindowRig rig;
        rig.chooseFromMenu("Simple Mode");
        holdAt(rig, {5, 5}, 2900ms);
        holdAt(rig, {600, 5}, 5s);
        QVERIFY(!rig.shownButton("Reset"));
        holdAt(rig, {5, 5}, 3s);
        QVERIFY(rig.shownButton("Reset"));
    }
};

const bool accessTest = addWindowTest<AccessTest>("access");

#include "access_test.moc"
