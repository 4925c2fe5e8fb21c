#include "atomic_file.h"
#include "banner.h"
#include "progress_chart.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace cardmatch;

class SavingTest : public QObject {
    Q_OBJECT

    static constexpr auto offerText = "unfinished game: Classic, after guess 1";

    static Record leaveAGame(const QString& home) {
        WindowRig rig({.dealNumber = 5}, {}, home);
        rig.click(rig.findMatch());
        return rig.play().record();
    }

    static QList<QAction*> continuable(WindowRig& rig) {
        rig.storage().finishWork();
        for (auto* menu : rig.window().findChildren<QMenu*>()) {
            if (menu->title() == "&Continue") {
                emit menu->aboutToShow();
                return menu->actions();
            }
        }
        throw std::runtime_error("there is no Continue menu");
    }

    static QRect placeInWindow(WindowRig& rig, const QWidget& widget) {
        QCoreApplication::processEvents();
        return {widget.mapTo(&rig.window(), QPoint()), widget.size()};
    }

private slots:
    void aStartWithNoGuessLeavesNoTrace() {
        const QTemporaryDir home;
        {
            WindowRig rig({}, {}, home.path());
            rig.click(0);
            rig.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(!rig.showsText("unfinished"));
        }
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void aPlainStartDealsAfreshAndOffersTheOldGame() {
        const QTemporaryDir home;
        const Record left = leaveAGame(home.path());
        WindowRig rig({}, {}, home.path());
        QCOMPARE(rig.countState("face down"), 52);
        QVERIFY(rig.showsText(offerText));
        QCOMPARE(rig.focusedPlace(), 0);
        QVERIFY(
            !placeInWindow(rig, rig.window().banner()).intersects(placeInWindow(rig, rig.board())));

        rig.clickButton("Continue");
        QCOMPARE(rig.play().record(), left);
        QVERIFY(rig.showsText("Matches made: 1"));
        QVERIFY(!rig.showsText(offerText));
        QVERIFY(continuable(rig).isEmpty());
    }

    void continuingToTheEndCountsOneGame() {
        const QTemporaryDir home;
        leaveAGame(home.path());
        WindowRig(Setup{}, {}, home.path(), true).win();
        GameStore store(Folders::under(home.path()).data, {});
        QVERIFY(store.unfinished().empty());
        QCOMPARE(store.history().games.size(), 1U);
        QCOMPARE(store.history().boards.at(0).fewestGuesses, 26);
    }

    void withNothingToContinueItSaysSo() {
        WindowRig rig({}, {}, {}, true);
        QVERIFY(rig.showsText("no unfinished game"));
        rig.clickButton("Dismiss");
        QVERIFY(!rig.showsText("no unfinished game"));
    }

    void strayResetsCostNothing() {
        WindowRig rig;
        rig.click(rig.findMiss());
        const Record left = rig.play().record();
        for (int reset = 0; reset < 7; ++reset) {
            rig.press(Qt::Key_N, Qt::ControlModifier);
        }
        QVERIFY(rig.showsText(offerText));
        QCOMPARE(continuable(rig).size(), 1);
        continuable(rig).at(0)->trigger();
        QCOMPARE(rig.play().record(), left);
    }

    void leavingInMidGuessIsNoFreeLook() {
        const QTemporaryDir home;
        std::optional<Record> left;
        {
            WindowRig rig({}, {}, home.path());
            rig.click(rig.findMatch());
            const Guess match = rig.findMatch();
            rig.click(match.first);
            rig.press(Qt::Key_N, Qt::ControlModifier);
            continuable(rig).at(0)->trigger();
            QCOMPARE(rig.countState("face down"), 49);
            QVERIFY(!rig.showsText("unfinished game"));
            rig.click(match.second);
            rig.click(rig.findMatch().first);
            left = rig.play().record();
            rig.window().close();
        }
        WindowRig rig({}, {}, home.path(), true);
        QCOMPARE(left->flips.size(), 5U);
        QCOMPARE(rig.play().record(), *left);
        QCOMPARE(continuable(rig).size(), 0);
    }

    void aDealThatWasGlimpsedIsAReplay() {
        WindowRig rig({.dealNumber = 1}, {.firstLook = 5s});
        GameDriver& driver = rig.window().driver();
        driver.setPace({});
        driver.start({.dealNumber = 2});
        rig.click(0);
        driver.start({.dealNumber = 3});
        for (const DealNumber deal : {1, 2, 3}) {
            driver.start({.dealNumber = deal});
            QCOMPARE(rig.play().record().repeated, deal != 3);
        }
    }

    void aWinWithdrawsTheOffer() {
        WindowRig rig({.pairs = 3});
        rig.click(rig.findMatch());
        rig.window().driver().restart();
        QVERIFY(rig.showsText("unfinished game"));
        rig.pass(1s);
        rig.win();
        QVERIFY(rig.showsText("You won!"));
        QVERIFY(!rig.showsText("unfinished game"));
    }

    void restoringDefaultsReachesWhatAnOptionHides() {
        const QTemporaryDir home;
        SettingsStore store(Folders::under(home.path()).config, {});
        store.change({.preferences = {.pace = {.missTime = 10s}}, .windowSize = {700, 500}}, {});
        WindowRig rig({}, {.missTime = 3s}, home.path());
        rig.chooseFromMenu("Preferences…");
        rig.clickButton("Restore Defaults");
        rig.storage().finishWork();
        QVERIFY((store.load() == Settings{.windowSize = {700, 500}}));
    }

    void arrowsAndEscapeLeadBackFromEveryButton() {
        const QTemporaryDir home;
        leaveAGame(home.path());
        WindowRig rig({}, {}, home.path());
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Left, Qt::Key_Down}) {
            for (int tabs = 1; tabs <= 4; ++tabs) {
                for (int tab = 0; tab < tabs; ++tab) {
                    rig.press(Qt::Key_Tab);
                }
                QCOMPARE(rig.focusedPlace(), -1);
                rig.press(key);
                QCOMPARE(rig.focusedPlace(), 0);
            }
        }
    }

    void theOfferWorksByKeyboard() {
        const QTemporaryDir home;
        const Record left = leaveAGame(home.path());
        WindowRig rig({}, {}, home.path());
        rig.press(Qt::Key_Tab);
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains(offerText));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.play().record(), left);
        QCOMPARE(rig.focusedPlace(), 0);
    }

    void aNoticeWaitsForTheGuessToEnd() {
        WindowRig rig;
        const QSignalSpy spoken(&rig.window().banner(), &Banner::shown);
        const Guess miss = rig.findMiss();
        const QRect before = placeInWindow(rig, rig.board());
        rig.click(miss.first);
        rig.window().banner().showNotice("First");
        rig.window().banner().showNotice("Second");
        QCOMPARE(placeInWindow(rig, rig.board()), before);
        rig.click(miss.second);
        QVERIFY(rig.showsText("First"));
        rig.clickButton("Dismiss");
        QCOMPARE(spoken, (QList<QVariantList>{{"First"}, {"Second"}}));
    }

    void aDamagedFileIsToldOfAndTheGameStarts() {
        const QTemporaryDir home;
        leaveAGame(home.path());
        writeAtomically(home.filePath("data/current.jsonl"), "{");
        WindowRig rig({}, {}, home.path());
        rig.storage().finishWork();
        QVERIFY(rig.showsText("current.jsonl.damaged-1"));
        QCOMPARE(rig.countState("face down"), 52);
    }

    void continuingADamagedGameTellsOfTheDamageAlone() {
        const QTemporaryDir home;
        leaveAGame(home.path());
        writeAtomically(home.filePath("data/current.jsonl"), "{");
        WindowRig rig({}, {}, home.path(), true);
        rig.storage().finishWork();
        QVERIFY(rig.showsText("current.jsonl.damaged-1"));
        rig.clickButton("Dismiss");
        QVERIFY(!rig.showsText("no unfinished game"));
    }

    void havingNothingToContinueHidesNoNotice() {
        WindowRig rig({}, {}, {}, true);
        rig.window().banner().showNotice("Damaged settings");
        QVERIFY(rig.showsText("Damaged settings") && rig.showsText("no unfinished game"));
    }

    void theDealOfAnUnfinishedGameIsAReplayAtTheNextStart() {
        const QTemporaryDir home;
        leaveAGame(home.path());
        QVERIFY(WindowRig({.dealNumber = 5}, {}, home.path()).play().record().repeated);
        QVERIFY(!WindowRig({.dealNumber = 6}, {}, home.path(), true).play().record().repeated);
    }

    void changesAreRememberedButOverridesAreNot() {
        const QTemporaryDir home;
        {
            WindowRig rig({}, {.missTime = 100ms}, home.path());
            rig.window().preferences().change([](Preferences& now) { now.showClock = true; });
            rig.window().resize(700, 500);
            rig.window().close();
        }
        WindowRig rig({}, {}, home.path());
        QCOMPARE(rig.storage().settings().preferences, Preferences{.showClock = true});
        QCOMPARE(rig.window().size(), QSize(700, 500));
    }

    void statisticsFollowPlayMarkReplaysAndExport() {
        const QTemporaryDir home;
        WindowRig rig({.pairs = 3}, {}, home.path());
        rig.click(rig.findMiss());
        rig.pass(3s);
        rig.win();
        rig.chooseFromMenu("Statistics…");
        rig.storage().finishWork();
        QVERIFY(rig.showsText("Played: 1"));

        rig.window().driver().restart();
        rig.pass(3s);
        rig.win();
        rig.storage().finishWork();
        QVERIFY(rig.showsText("Played: 2"));
        QVERIFY(rig.showsText("Best: 4 guesses"));
        const auto* games = rig.dialogTitled("Statistics").findChild<QTreeWidget*>();
        QCOMPARE(games->topLevelItem(0)->text(4), "Replay, no record");

        rig.clickButton("Export as CSV…");
        QFile csv(home.filePath("games.csv"));
        emit rig.window().findChild<QFileDialog*>()->fileSelected(csv.fileName());
        rig.storage().finishWork();
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QCOMPARE(csv.readAll().count(",classic,3,1,"), 2);
    }

    void theChartIsAlsoInWords() {
        LineChart chart(nullptr);
        chart.setChart(ProgressChart::of("Mistakes", std::vector<double>{9, 6, 2, 3}));
        QCOMPARE(chart.accessibleName(), "Mistakes");
        QCOMPARE(chart.accessibleDescription(),
                 "The earlier games average 7.5 and the later ones 2.5. The lowest is 2, the "
                 "highest 9 and the latest 3.");
    }
};

const bool savingTest = addWindowTest<SavingTest>("saving");

#include "saving_test.moc"
