#include "announcer.h"
#include "new_game_dialog.h"
#include "result_panel.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

#include <algorithm>

using namespace cardmatch;

namespace {

const Player ann{.name = "<b>A&n %1"};
const Player bob{.name = "Bob"};
const Player computer{Level::Greedy};

/// Lets the computer rest and choose. Returns the card that it then points at.
std::optional<Place> letComputerPoint(WindowRig& rig) {
    rig.pass(Play::computerRestsFor);
    const bool points = QTest::qWaitFor([&] { return rig.board().pointedAt().has_value(); });
    return points ? rig.board().pointedAt() : std::nullopt;
}

Place partnerOf(WindowRig& rig, Place place) {
    const auto& cards = rig.play().record().deal.cards;
    Place partner = 0;
    while (partner == place || cards.at(partner).key != cards.at(place).key) {
        ++partner;
    }
    return partner;
}

QString lastHeard(const QSignalSpy& spy) {
    QCoreApplication::processEvents();
    return spy.isEmpty() ? QString() : spy.last().first().toString();
}

bool isShownToPlay(WindowRig& rig, const QString& name) {
    return std::ranges::any_of(rig.window().findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->text().startsWith(name) && label->text().endsWith("to play");
    });
}

} // namespace

class TogetherTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogSeatsThePlayers() {
        WindowRig rig;
        rig.chooseFromMenu("New Game…");
        QVERIFY(!rig.shownButton("A match earns another turn") && !rig.showsText("Player &"));

        rig.clickButton("4");
        rig.clickButton("More options");
        rig.control<QComboBox>("Player 2:")->setCurrentIndex(2);
        QTest::keyClicks(rig.control<QComboBox>("Player 1:")->nextInFocusChain(), " Bob ");
        rig.shownButton("A match earns another turn")->click();
        rig.clickButton("Play");
        QVERIFY(rig.play().setup().players == (std::vector<Player>{bob, {Level::Easy}, {}, {}}));
        QVERIFY(!rig.play().setup().matchEarnsTurn);
        QVERIFY(rig.showsText("Player 4: 0"));
    }

    void otherDealsKeepThePlayers() {
        const Setup setup{.players = {ann, computer}, .matchEarnsTurn = false};
        WindowRig rig(setup);
        for (const char* item : {"Reset", "Restart This Deal"}) {
            rig.chooseFromMenu(item);
            QVERIFY(rig.play().setup() == rig.play().setup().withPlayersOf(setup));
        }
    }

    void aHelperIsOneClickAwayAndPointsToASeenPartner() {
        WindowRig rig({.pairs = 6, .players = {ann, bob}});
        rig.chooseFromMenu("New Game…");
        rig.shownButton("Helper")->click();
        rig.shownButton("As a team: all win together")->click();
        rig.clickButton("Play");
        QVERIFY(rig.play().setup().players.front().hasHelper);
        const Guess miss = rig.findMiss();
        for (int turn = 0; turn < 2; ++turn) {
            rig.click(miss);
            rig.pass(3s);
        }
        rig.click(partnerOf(rig, miss.first));
        QCOMPARE(rig.board().pointedAt(), miss.first);
        rig.click(miss.first);
        rig.win();
        QVERIFY(rig.showsText("You won together!"));
    }

    void turnsAndPairsAreShownAndSpoken() {
        WindowRig rig({.players = {ann, bob}});
        const QSignalSpy spy(rig.window().findChild<Announcer*>(), &Announcer::announced);
        rig.click(rig.findMatch());
        QVERIFY(lastHeard(spy).contains("Match. <b>A&n %1 has 1 pair"));
        QVERIFY(rig.showsText("<b>A&n %1: 1 pair"));
        rig.click(rig.findMiss());
        rig.pass(3s);
        QVERIFY(lastHeard(spy).endsWith("Turned back. Bob's turn."));
        rig.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(lastHeard(spy).startsWith("<b>A&n %1 has 1 pair"));
        QVERIFY(lastHeard(spy).contains("Bob has 0 pair"));
        QVERIFY(isShownToPlay(rig, "Bob") && !isShownToPlay(rig, "<b>"));
        QVERIFY(rig.showsText("Guesses made: 2") && rig.showsText("Matches made: 1"));
    }

    void withNoTimerTheTurnIsToldOnceAtTheMiss() {
        WindowRig rig({.players = {ann, bob}});
        rig.window().driver().setPace({.missEnd = MissEnd::Pick});
        const QSignalSpy spy(rig.window().findChild<Announcer*>(), &Announcer::announced);
        const Guess miss = rig.findMiss();
        rig.click(miss);
        QVERIFY(lastHeard(spy).endsWith("No match. Bob's turn."));
        rig.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(lastHeard(spy).endsWith("Bob's turn."));
        QVERIFY(isShownToPlay(rig, "Bob"));
        rig.pass(1h);
        rig.click(miss.first);
        QVERIFY(lastHeard(spy).startsWith("Turned back.") && !lastHeard(spy).contains("Bob"));
        QVERIFY(isShownToPlay(rig, "Bob"));
    }

    void aComputerPointsAndThenTurnsThatCard() {
        WindowRig rig({.players = {computer, bob}});
        const QSignalSpy spy(rig.window().findChild<Announcer*>(), &Announcer::announced);
        const Place place = letComputerPoint(rig).value();
        rig.click(place);
        QCOMPARE(rig.countState("face down"), 52);
        rig.pass(Play::computerPointsFor);
        QVERIFY(rig.state(place) != "face down");
        QVERIFY(!rig.board().pointedAt());
        QVERIFY(lastHeard(spy).contains(rig.board().card(place)->accessibleName()));
    }

    void theHandShowsOnItsCardAlone() {
        WindowRig rig;
        const QImage plain = rig.pixels(5);
        rig.board().pointAt(5);
        QVERIFY(rig.pixels(5) != plain);
        rig.board().pointAt(6);
        QCOMPARE(rig.pixels(5), plain);
    }

    void aResetInAComputersTurnDropsItsChoice() {
        const Player planner{Level::Perfect};
        WindowRig rig({.players = {planner, bob}});
        rig.pass(Play::computerRestsFor);
        QVERIFY(rig.play().awaitsAim());
        rig.window().driver().start({.pairs = 2, .players = {planner, bob}});
        QVERIFY(letComputerPoint(rig).value() < 4);
        QVERIFY(rig.play().record().flips.empty());

        rig.chooseFromMenu("Reset");
        QVERIFY(!rig.board().pointedAt());
        rig.pass(Play::computerPointsFor);
        QCOMPARE(rig.countState("face down"), 4);
    }

    void aHiddenWindowHoldsTheComputerStill() {
        WindowRig rig({.players = {computer}});
        QVERIFY(letComputerPoint(rig));
        rig.window().hide();
        rig.pass(1h);
        rig.window().show();
        QVERIFY(rig.play().record().flips.empty());
        rig.pass(Play::computerPointsFor);
        QCOMPARE(rig.play().record().flips.size(), 1U);
    }

    void aGameIsContinuedAfterAQuitInAComputersTurn() {
        const QTemporaryDir home;
        std::optional<Place> choice;
        {
            WindowRig rig({.players = {bob, computer}}, {}, home.path());
            rig.click(rig.findMiss());
            rig.pass(3s);
            choice = letComputerPoint(rig);
        }
        QVERIFY(WindowRig({}, {}, home.path()).showsText("Classic (Bob, Greedy computer)"));
        WindowRig rig({}, {}, home.path(), true);
        QVERIFY(rig.showsText("Bob: 0"));
        QCOMPARE(letComputerPoint(rig).value(), choice.value());
    }

    void theWinnerIsNamedAndTheNextPlayerStartsTheRematch() {
        WindowRig rig({.pairs = 3, .players = {ann, bob}});
        rig.win();
        QVERIFY(rig.showsText("<b>A&n %1 wins!") && !rig.showsText("You won"));
        rig.pass(Input::answersWait);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.play().table().matches, 0);
        QCOMPARE(rig.play().table().turn, 1);
    }

    void aTieIsToldAndListedInTheStatistics() {
        WindowRig rig({.pairs = 2, .players = {bob, bob}, .matchEarnsTurn = false});
        rig.win();
        QVERIFY(rig.showsText("A tie."));
        rig.chooseFromMenu("Statistics…");
        const auto* games = rig.window().findChild<QTreeWidget*>();
        QTRY_COMPARE(games->topLevelItemCount(), 1);
        QCOMPARE(games->topLevelItem(0)->text(games->columnCount() - 1),
                 "A tie\nBob 1: 1, Bob 2: 1");
    }

    void aHintAgainstAComputerIsMarkedInTheStatistics() {
        WindowRig rig({.pairs = 2, .players = {bob, computer}});
        rig.chooseFromMenu("Hint");
        QTRY_VERIFY(rig.board().pointedAt());
        rig.win();
        rig.chooseFromMenu("Statistics…");
        const auto* games = rig.window().findChild<QTreeWidget*>();
        QTRY_COMPARE(games->topLevelItemCount(), 1);
        QVERIFY(games->topLevelItem(0)->text(games->columnCount() - 1).endsWith("\nWith help"));
    }
};

const bool togetherTest = addWindowTest<TogetherTest>("together");

#include "together_test.moc"
