#include "result_panel.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QTest>

using namespace cardmatch;

class WinningTest : public QObject {
    Q_OBJECT

private slots:
    void theMessageGivesTheResultAndEnterDealsAnew() {
        WindowRig rig;
        rig.click(rig.findMiss());
        rig.pass(3s);
        rig.win();
        QVERIFY(rig.showsText("You won"));
        QVERIFY(rig.showsText("27 guesses"));
        rig.pass(1s);
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.showsText("You won"));
        QVERIFY(rig.showsText("Guesses made: 0"));
        QCOMPARE(rig.countState("face down"), 52);
    }

    void aDoubledKeyDoesNotSkipTheMessage() {
        WindowRig rig;
        rig.win();
        rig.pass(300ms);
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Space);
        QVERIFY(rig.showsText("You won"));
    }

    void aDoubledDismissalTurnsNoCardOfTheNewDeal() {
        WindowRig rig;
        rig.win();
        rig.pass(1s);
        rig.press(Qt::Key_Return);
        rig.pass(200ms);
        rig.press(Qt::Key_Return);
        rig.click(19);
        QCOMPARE(rig.countState("face down"), 52);
        rig.pass(200ms);
        rig.click(19);
        QCOMPARE(rig.countState("face down"), 51);
    }

    void aHeldEnterNeitherSkipsTheMessageNorTurnsACard() {
        WindowRig rig;
        const auto repeatEnter = [&] {
            QTest::simulateEvent(rig.window().windowHandle(), true, Qt::Key_Return, {}, "\r", true);
        };
        rig.win();
        rig.pass(5s);
        repeatEnter();
        QVERIFY(rig.showsText("You won"));
        rig.press(Qt::Key_Return);
        rig.pass(1s);
        repeatEnter();
        QCOMPARE(rig.countState("face down"), 52);
    }

    void theMessageFitsTheWindowAndCoversNoCard() {
        for (const QSize size :
             {QSize(360, 640), QSize(480, 480), QSize(800, 480), QSize(1280, 720)}) {
            WindowRig rig({.pairs = 6});
            rig.window().resize(size);
            QCoreApplication::processEvents();
            rig.win();
            QTRY_VERIFY(rig.showsText("Par is"));
            const auto* message = rig.window().findChild<ResultPanel*>();
            QTRY_VERIFY(!message->geometry().intersects(rig.board().geometry()));
            QCOMPARE(rig.window().size(), size);
            QVERIFY(message->height() < size.height() * 2 / 5);
            for (const char* text : {"Play Again", "More Cards", "Review"}) {
                const QAbstractButton* button = rig.shownButton(text);
                QVERIFY2(message->rect().contains(button->geometry()), text);
            }
        }
    }

    void escapeLeavesTheBoardToLookAt() {
        WindowRig rig({.pairs = 3});
        rig.win();
        rig.pass(1s);
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_Space);
        rig.click(0);
        QVERIFY(!rig.showsText("You won"));
        QCOMPARE(rig.countState("matched"), 6);
        QVERIFY(rig.shownButton("Play Again"));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.countState("face down"), 6);
    }

    void onlyAGoodGameOffersMoreCards() {
        WindowRig rig({.pairs = 3});
        rig.win();
        rig.pass(1s);
        rig.clickButton("More Cards");
        QCOMPARE(rig.countState("face down"), 12);
        for (int miss = 0; miss < 10; ++miss) {
            rig.pass(3s);
            rig.click(rig.findMiss());
        }
        rig.pass(3s);
        rig.win();
        QVERIFY(rig.shownButton("Play Again"));
        QVERIFY(!rig.shownButton("More Cards"));
    }

    void theCelebrationEndsByItselfAndReducedMotionSkipsIt() {
        WindowRig rig({.pairs = 3});
        rig.win();
        const QPointer confetti = rig.window().findChild<QWidget*>("confetti");
        QVERIFY(confetti->isVisible());
        rig.moveClockOnly(Pace::celebration);
        QTRY_VERIFY(!confetti);
        rig.window().preferences().set({.reduceMotion = true});
        rig.chooseFromMenu("Reset");
        rig.win();
        QVERIFY(!rig.window().findChild<QWidget*>("confetti"));
    }

    void resetAndQuitWorkAtOnceOverTheMessage() {
        WindowRig rig;
        rig.win();
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!rig.showsText("You won"));
        rig.win();
        rig.clickButton("Reset");
        QCOMPARE(rig.countState("face down"), 52);
        rig.win();
        rig.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!rig.window().isVisible());
    }
};

const bool winningTest = addWindowTest<WinningTest>("winning");

#include "winning_test.moc"
