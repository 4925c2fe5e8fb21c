#include "window_rig.h"
#include "window_tests.h"

#include <QApplication>
#include <QTest>

using namespace cardmatch;

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aShortRowDoesNotLoseTheColumn() {
        WindowRig rig({.pairs = 17});
        const Grid grid = rig.play().table().grid;
        QVERIFY(!grid.isRectangle());
        rig.press(Qt::Key_End);
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.focusedPlace(), grid.places() - 1);
        rig.press(Qt::Key_PageUp);
        QCOMPARE(rig.focusedPlace(), grid.columns() - 1);
    }

    void escapeLeavesFullScreen() {
        WindowRig rig;
        rig.press(Qt::Key_F11);
        QVERIFY(rig.window().isFullScreen());
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.window().isFullScreen());
    }

    void keysThatChangeNothingVisibleAnswerInWriting() {
        WindowRig rig;
        rig.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(rig.showsText("Sounds are off."));
        rig.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(!rig.showsText("Sounds are off."));
        rig.press(Qt::Key_M, Qt::ControlModifier);
        rig.click(0);
        QVERIFY(!rig.showsText("Sounds are on."));
    }

    void keysMoveTheFocus_data() {
        QTest::addColumn<Place>("from");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<Place>("to");
        QTest::newRow("right") << 14 << Qt::Key_Right << 15;
        QTest::newRow("left") << 14 << Qt::Key_Left << 13;
        QTest::newRow("down") << 14 << Qt::Key_Down << 27;
        QTest::newRow("up") << 14 << Qt::Key_Up << 1;
        QTest::newRow("left edge") << 13 << Qt::Key_Left << 13;
        QTest::newRow("right edge") << 25 << Qt::Key_Right << 25;
        QTest::newRow("top edge") << 3 << Qt::Key_Up << 3;
        QTest::newRow("bottom edge") << 42 << Qt::Key_Down << 42;
        QTest::newRow("home") << 20 << Qt::Key_Home << 13;
        QTest::newRow("end") << 20 << Qt::Key_End << 25;
        QTest::newRow("page down") << 20 << Qt::Key_PageDown << 46;
    }

    void keysMoveTheFocus() {
        QFETCH(const Place, from);
        QFETCH(const Qt::Key, key);
        QFETCH(const Place, to);
        WindowRig rig;
        QCOMPARE(rig.focusedPlace(), 0);
        rig.click(from);
        rig.press(key);
        QCOMPARE(rig.focusedPlace(), to);
    }

    void mouseAndKeysMakeOneGuess() {
        WindowRig rig;
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.countState("face down"), 51);
        rig.click(30);
        QVERIFY(rig.showsText("Guesses made: 1"));
        rig.pass(3s);
        QCOMPARE(rig.focusedPlace(), 30);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Enter, Qt::KeypadModifier);
        QVERIFY(rig.state(31) != "face down");
    }

    void theFocusStaysOnAPlaceThatEmpties() {
        WindowRig rig({.source = pinochleRules()});
        const Guess pair = rig.findMatch();
        rig.click(pair);
        rig.pass(5s);
        QCOMPARE(rig.state(pair.second), "empty");
        QCOMPARE(rig.focusedPlace(), pair.second);
    }

    void theBoardIsOneTabStop() {
        WindowRig rig;
        rig.click(20);
        rig.press(Qt::Key_Tab);
        QCOMPARE(rig.focusedPlace(), -1);
        rig.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(rig.focusedPlace(), 20);
    }

    void anArrowAfterAStrayTabReturnsToTheCards() {
        WindowRig rig;
        rig.click(20);
        rig.press(Qt::Key_Tab);
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.focusedPlace(), 20);
    }

    void controlNResetsAndControlQQuits() {
        WindowRig rig;
        rig.click(rig.findMatch());
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(rig.countState("face down"), 52);
        QCOMPARE(rig.focusedPlace(), 0);
        rig.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!rig.window().isVisible());
    }
};

const bool keyboardTest = addWindowTest<KeyboardTest>("keyboard");

#include "keyboard_test.moc"
