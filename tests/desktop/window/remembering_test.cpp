#include "atomic_file.h"
#include "deck_rig.h"
#include "window_tests.h"

#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QToolButton>

using namespace cardmatch;

class RememberingTest : public QObject {
    Q_OBJECT

    static void addPerson(DeckRig& rig, const QString& name) {
        rig.chooseFromMenu("Add a Person…");
        auto& dialog = rig.dialog<QDialog>();
        dialog.findChild<QLineEdit*>()->setText(name);
        DeckRig::clickIn(dialog, "Add");
        QCoreApplication::processEvents();
    }

    static QStringList peopleShown(DeckRig& rig) {
        QStringList names;
        for (const auto* button : rig.window().findChildren<QToolButton*>()) {
            if (button->isVisible() && button->parent() == rig.window().menuBar()->cornerWidget()) {
                names.append(button->isChecked() ? '[' + button->text() + ']' : button->text());
            }
        }
        return names;
    }

    static void chooseWords(const DeckHome& home, const Deck& deck) {
        DeckRig(home).window().driver().start(
            {.source = SharedDeck(deck), .pairs = 3, .players = {{.name = "Ann"}, {}}});
    }

private slots:
    void aPlainStartDealsWhatWasLastChosen() {
        const DeckHome home;
        chooseWords(home, home.keepWords("Words", 9));
        {
            DeckRig withOptions(home, {.source = pinochleRules()});
            withOptions.chooseFromMenu("Reset");
            withOptions.press(Qt::Key_D, Qt::ControlModifier);
        }
        DeckRig rig(home);
        rig.window().dealAsLastTime();
        QCOMPARE(rig.window().windowTitle(), "Words, 3 pairs");
        QCOMPARE(rig.play().setup().players.front().name, "Ann");
        rig.window().driver().play(pinochleRules());
        QCOMPARE(rig.countState("face down"), 48);
        rig.clickInDecksMenu("Words");
        QTRY_COMPARE(rig.countState("face down"), 6);
    }

    void aDeckThatIsGoneOrDamagedGivesWayToClassicWithOneWord() {
        for (const bool isDamaged : {false, true}) {
            const DeckHome home;
            const Deck deck = home.keepWords("Words", 9);
            chooseWords(home, deck);
            const QString file = home.library().folders().library + '/' + deck.id.c_str() + ".json";
            QVERIFY(QFile::remove(file));
            if (isDamaged) {
                writeAtomically(file, "{");
            }
            for (const bool isFirstStart : {true, false}) {
                DeckRig rig(home);
                rig.window().dealAsLastTime();
                QCOMPARE(rig.countState("face down"), 52);
                QCOMPARE(rig.showsText(isDamaged ? "damaged" : "This is Classic"), isFirstStart);
            }
        }
    }

    void eachPersonHasTheirOwnGameAndPaceOneClickAway() {
        const DeckHome home;
        DeckRig rig(home);
        QVERIFY(peopleShown(rig).isEmpty());
        rig.click(rig.findMatch());
        rig.click(rig.findMiss().first);

        addPerson(rig, "<b>Ann");
        QCOMPARE(peopleShown(rig), (QStringList{"Me", "[<b>Ann]"}));
        QVERIFY(!rig.showsText("unfinished game"));
        rig.window().driver().start({.source = pinochleRules(), .pairs = 3});
        rig.window().preferences().change([](Preferences& now) { now.pace.missTime = 9s; });

        rig.clickButton("Me");
        QCOMPARE(rig.play().pace(), Pace());
        QCOMPARE(rig.window().windowTitle(), "Classic");
        rig.clickButton("Continue");
        QCOMPARE(rig.play().record().flips.size(), 3U);

        rig.chooseFromMenu("<b>Ann");
        QCOMPARE(rig.play().pace().missTime, 9s);
        QCOMPARE(rig.window().windowTitle(), "Pinochle, 3 pairs");
        QVERIFY(!rig.showsText("unfinished game"));
    }

    void siblingsEachSetARecordOnOneDeal() {
        const DeckHome home;
        DeckRig rig(home);
        for (const char* name : {"Ann", "Ben"}) {
            addPerson(rig, name);
            rig.chooseFromMenu("Review Last Game");
            rig.waitForText("no game to review yet");
            rig.window().driver().start({.pairs = 2, .dealNumber = 7});
            rig.win();
            rig.waitForText("your first record");
        }
        rig.chooseFromMenu("New Game…");
        rig.clickButton("4");
        rig.clickButton("Play");
        QVERIFY(rig.showsText("Ben: 0") && rig.showsText("Ann: 0"));
    }

    void aNewPersonKeepsTheBoardOnTheTable() {
        const DeckHome home;
        const Setup board{.source = pinochleRules(), .pairs = 3, .dealNumber = 7};
        DeckRig rig(home, board);
        addPerson(rig, "Ann");
        QVERIFY(rig.play().setup() == board);

        rig.click(0); // Then the deal is no longer fair.
        addPerson(rig, "Ben");
        QVERIFY(rig.play().setup().board().key() == board.board().key());
        QVERIFY(rig.play().setup().dealNumber != board.dealNumber);
    }

    void simpleModeStaysWithItsPersonAndAPlainStartShowsTheNames() {
        const DeckHome home;
        {
            DeckRig rig(home);
            addPerson(rig, "Tom");
            rig.chooseFromMenu("Simple Mode");
            QVERIFY(rig.window().isFullScreen());
        }
        DeckRig rig(home);
        QCOMPARE(peopleShown(rig), (QStringList{"[Me]", "Tom"}));
        for (int visit = 0; visit < 2; ++visit) {
            rig.clickButton("Tom");
            QVERIFY(rig.window().isFullScreen() && peopleShown(rig).isEmpty());
            rig.press(Qt::Key_Backspace, Qt::ControlModifier);
            QVERIFY(!rig.window().isFullScreen());
            if (visit == 1) {
                rig.clickButton("Turn It Off");
            }
            rig.clickButton("Me");
        }
        rig.clickButton("Tom");
        QCOMPARE(peopleShown(rig), (QStringList{"Me", "[Tom]"}));
    }

    void aGameTogetherIsInTheRecordOfEachWhoPlayed() {
        const DeckHome home;
        DeckRig rig(home);
        for (const char* name : {"Ann", "Cat", "Ben"}) {
            addPerson(rig, name);
        }
        rig.window().driver().start({.pairs = 2, .players = {{.name = "ann"}, {.name = "Ben"}}});
        rig.win();
        for (const auto& [name, figures] :
             {std::pair("Ben", "Played: 1"), {"Cat", "No game has been"}, {"Ann", "Played: 1"}}) {
            rig.chooseFromMenu(name);
            rig.chooseFromMenu("Statistics…");
            rig.waitForText(figures);
            rig.dialogTitled("Statistics").close();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void aNameIsTakenOnceAndRemovingAsksFirst() {
        const DeckHome home;
        DeckRig rig(home);
        addPerson(rig, "Ann");
        rig.chooseFromMenu("Add a Person…");
        rig.dialog<QDialog>().findChild<QLineEdit*>()->setText(" ANN ");
        QTest::keyClick(&rig.dialog<QDialog>(), Qt::Key_Return);
        QVERIFY(rig.showsText("Someone has that name already."));
        rig.dialog<QDialog>().close();

        rig.chooseFromMenu("Name and Color…");
        rig.dialog<QDialog>().findChild<QLineEdit*>()->setText("Annie");
        DeckRig::clickIn(rig.dialog<QDialog>(), "Save");
        rig.chooseFromMenu("Remove Annie…");
        QTest::keyClick(&rig.dialog<QMessageBox>(), Qt::Key_Return);
        QCOMPARE(peopleShown(rig), (QStringList{"Me", "[Annie]"}));

        rig.click(rig.findMatch());
        rig.chooseFromMenu("Remove Annie…");
        DeckRig::clickIn(rig.dialog<QMessageBox>(), "Remove");
        rig.storage().finishWork();
        QVERIFY(peopleShown(rig).isEmpty() && !rig.showsText("unfinished game"));
        QVERIFY(QDir(Folders::under(home.path()).data + "/people").isEmpty());
    }

    void theDealOfTheDayHasAStreakAndAResultToCopy() {
        const DeckHome home;
        for (const int day : {30, 31}) {
            DeckRig rig(home, dailyDeal(std::chrono::year(2027) / 1 / day));
            QCOMPARE(rig.window().windowTitle(), QString("Deal of the day 2027-01-%1").arg(day));
            rig.win();
            rig.waitForText(day == 30 ? "Streak: 1 day." : "Streak: 2 days in a row.");
            rig.pass(1s);
            rig.clickButton("Copy Result");
        }
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "Card Match · Deal of the day 2027-01-31\n26 guesses. Streak: 2 days in a row.\n🟩"));
    }

    void aRememberedSizeLeavesRoomForTheTitleBar() {
        const DeckHome home;
        const Folders folders = Folders::under(home.path());
        const QSize screen = QGuiApplication::primaryScreen()->availableSize();
        Storage(folders).changeSettings({.windowSize = screen}, {});
        {
            DeckRig rig(home);
            QVERIFY(rig.window().height() <= screen.height() - 36);
            rig.window().close();
        }
        QCOMPARE(Storage(folders).settings().windowSize, screen);
    }
};

const bool rememberingTest = addWindowTest<RememberingTest>("remembering");

#include "remembering_test.moc"
