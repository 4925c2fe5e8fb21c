#include "qt_text.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QLineEdit>
#include <QTest>

using namespace cardmatch;

class ClickingTest : public QObject {
    Q_OBJECT

private slots:
    void startsFaceDownWithZeroCounters() {
        const WindowRig rig;
        QCOMPARE(rig.countState("face down"), 52);
        QCOMPARE(rig.board().card(17)->accessibleName(), "Row 2, column 5, face down");
        QVERIFY(rig.showsText("Guesses made: 0"));
        QVERIFY(rig.showsText("Matches made: 0"));
    }

    void namesEveryCardDifferently() {
        QSet<QString> names;
        for (Face face = 0; face < 52; ++face) {
            names.insert(toQt(CardNames::playingCard(face)));
        }
        QCOMPARE(names.size(), 52);
        QCOMPARE(toQt(CardNames::playingCard(faceOf(*PlayingCard::fromCode("HQ")))),
                 "queen of hearts");
        QCOMPARE(toQt(CardNames::playingCard(faceOf(*PlayingCard::fromCode("CT")))),
                 "ten of clubs");
    }

    void aMatchStaysUpAndAnswersNoClicks() {
        WindowRig rig;
        const Guess pair = rig.findMatch();
        rig.click(pair);
        rig.click(pair);
        rig.pass(1h);
        QCOMPARE(rig.countState("matched"), 2);
        QVERIFY(rig.showsText("Guesses made: 1"));
        QVERIFY(rig.showsText("Matches made: 1"));
    }

    void aMissTurnsBackAfterThreeSecondsAndDropsClicks() {
        WindowRig rig;
        rig.click(rig.findMiss());
        QVERIFY(rig.showsText("No match"));
        rig.click(51);
        rig.press(Qt::Key_Space);
        rig.pass(2999ms);
        QCOMPARE(rig.countState("face down"), 50);
        rig.pass(1ms);
        QCOMPARE(rig.countState("face down"), 52);
        QVERIFY(rig.showsText("Guesses made: 1"));
        QVERIFY(!rig.showsText("No match"));
    }

    void theTimerAloneTurnsAMissBack() {
        WindowRig rig({}, {.missTime = 0ms});
        rig.click(rig.findMiss());
        QCoreApplication::processEvents();
        QCOMPARE(rig.countState("face down"), 52);
    }

    void aDoubleClickTurnsOneCardOnce() {
        WindowRig rig;
        const QWidget* card = rig.board().card(5);
        QTest::mouseDClick(rig.window().windowHandle(), Qt::LeftButton, {},
                           card->mapTo(&rig.window(), card->rect().center()));
        rig.click(5);
        QCOMPARE(rig.countState("face down"), 51);
        QVERIFY(rig.showsText("Guesses made: 0"));
    }

    void theRightButtonTurnsNothing() {
        const WindowRig rig;
        QTest::mouseClick(rig.board().card(5), Qt::RightButton);
        QCOMPARE(rig.countState("face down"), 52);
    }

    void aPinochlePairIsSeenAndThenLeavesWithoutHoldingUpPlay() {
        WindowRig rig({.source = pinochleRules()});
        const QRect before = rig.board().card(47)->geometry();
        rig.click(rig.findMatch());
        rig.pass(900ms);
        rig.click(rig.findMatch().first);
        QCOMPARE(rig.countState("matched"), 2);
        QCOMPARE(rig.countState("face down"), 45);
        rig.pass(100ms);
        QCOMPARE(rig.countState("empty"), 2);
        QCOMPARE(rig.board().card(47)->geometry(), before);
    }

    void aResetInThePauseLeavesTheNewDealAlone() {
        WindowRig rig;
        const Guess miss = rig.findMiss();
        rig.click(miss);
        rig.pass(2s);
        rig.clickButton("Reset");
        QVERIFY(rig.play().setup().dealNumber != 1);
        QVERIFY(rig.showsText("Guesses made: 0"));
        rig.click(miss.first);
        rig.pass(5s);
        QCOMPARE(rig.countState("face down"), 51);
    }

    void restartingKeepsTheDeal() {
        WindowRig rig({.dealNumber = 4'000'000'000});
        rig.click(9);
        const QString card = rig.state(9);
        rig.chooseFromMenu("Restart This Deal");
        QCOMPARE(rig.state(9), "face down");
        rig.click(9);
        QCOMPARE(rig.state(9), card);
        QCOMPARE(rig.play().setup().dealNumber, 4'000'000'000U);
    }

    void aTypedDealIsPlayedAndAWrongOneExplained() {
        WindowRig rig;
        rig.chooseFromMenu("New Game…");
        rig.clickButton("More options");
        auto* number = rig.control<QLineEdit>("Deal number:");
        QTest::keyClicks(number, "4294967296");
        QTest::keyClick(number, Qt::Key_Return);
        QVERIFY(rig.showsText("from 1 to 4294967295"));
        QCOMPARE(rig.play().setup().dealNumber, 1U);
        QTest::keyClick(number, Qt::Key_Backspace);
        QTest::keyClick(number, Qt::Key_Return);
        QCOMPARE(rig.play().setup().dealNumber, 429'496'729U);
    }

    void theMenuChangesTheGameBothWays() {
        WindowRig rig;
        rig.click(51);
        rig.window().driver().play(pinochleRules());
        QCOMPARE(rig.countState("face down"), 48);
        QCOMPARE(rig.board().card(47)->accessibleName(), "Row 4, column 12, face down");
        rig.window().driver().play(classicRules());
        QCOMPARE(rig.countState("face down"), 52);
    }

    void theQuitButtonClosesWithoutAQuestion() {
        WindowRig rig;
        rig.click(rig.findMiss());
        rig.clickButton("Quit");
        QVERIFY(!rig.window().isVisible());
    }
};

const bool clickingTest = addWindowTest<ClickingTest>("clicking");

#include "clicking_test.moc"
