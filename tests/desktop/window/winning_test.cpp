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
            QTest::simulateEvent(rig.window().focusWidget(), true, Qt::Key_Return, {}, "\r", true);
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

    void theLastPairCanBeSeenWhereverItLies() {
        for (DealNumber deal = 1; deal <= 6; ++deal) {
            WindowRig rig(
                {.source = deal % 2 == 0 ? classicRules() : pinochleRules(), .dealNumber = deal});
            rig.window().resize(800, 480);
            const Guess last = rig.win(deal <= 3 ? 18 : 31); // Near the centre.
            rig.pass(10s);
            const QRect message = rig.window().findChild<ResultPanel*>()->geometry();
            QVERIFY(rig.board().rect().contains(message));
            for (const Place place : {last.first, last.second}) {
                QVERIFY(rig.state(place).endsWith("matched"));
                QVERIFY(!message.intersects(rig.board().card(place)->geometry()));
            }
        }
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
