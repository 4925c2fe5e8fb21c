#include "enlarged_words.h"
#include "window_rig.h"
#include "window_tests.h"

#include <QTest>

using namespace cardmatch;

namespace {

Setup sentenceGame(int pairs, const std::string& ending) {
    Deck deck{.id = "sentences", .title = "Sentences"};
    for (int i = 0; i < pairs; ++i) {
        const std::string first = std::to_string(i) + 'a' + ending;
        const std::string second = std::to_string(i) + 'b' + ending;
        deck.pairs.push_back({Side::ofText(first, first), Side::ofText(second, second)});
    }
    return {.source = SharedDeck(deck), .pairs = pairs};
}

constexpr auto longEnding = " is how green plants make their food from light, water and the air";

const std::vector<EnlargedWords::Paper>& calloutsOf(WindowRig& rig) {
    return rig.board().findChild<EnlargedWords*>()->callouts();
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedNumberTurnsItsCard() {
        WindowRig rig({}, {.showsOwnNumbers = true});
        QCOMPARE(rig.state(11), "face down");
        QCOMPARE(rig.board().card(11)->accessibleDescription(), "Number 12.");
        rig.press(Qt::Key_8, Qt::AltModifier);
        rig.press(Qt::Key_1, Qt::ShiftModifier);
        rig.press(Qt::Key_2, Qt::KeypadModifier);
        QCOMPARE(rig.countState("face down"), 51);
        QVERIFY(rig.state(11) != "face down");
        rig.press(Qt::Key_3);
        rig.press(Qt::Key_Return);
        QVERIFY(rig.state(2) != "face down");
    }

    void backsFollowThePreferences() {
        WindowRig rig(sentenceGame(4, ""));
        rig.pass(2s);
        const auto& cards = rig.play().record().deal.cards;
        const auto second = static_cast<Place>(
            std::ranges::find_if(cards, [](Card card) { return card.face % 2 == 1; }) -
            cards.begin());
        const auto lightness = [&] {
            const QImage card = rig.pixels(second);
            return card.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        const int plain = lightness();
        rig.window().preferences().set({.pace = {.backsDiffer = true}});
        QVERIFY(lightness() > plain + 20);
        QCOMPARE(rig.board().card(second)->accessibleDescription(), "Striped back.");
        rig.window().preferences().set({.pace = {.showsNumbers = true}});
        QVERIFY(lightness() > plain + 5);
        rig.window().preferences().set({});
        QCOMPARE(lightness(), plain);
        QCOMPARE(rig.board().card(second)->accessibleDescription(), "");
    }

    void bothCardsOfAGuessAreEnlargedApart() {
        WindowRig rig(sentenceGame(24, longEnding));
        rig.window().resize(1024, 768);
        QTRY_COMPARE(rig.board().width(), 1024);
        rig.click(2);
        const auto* overlay = rig.board().findChild<EnlargedWords*>();
        QVERIFY(overlay->isVisible());
        QVERIFY(rig.board().childAt(calloutsOf(rig).at(0).area.center()) != overlay);
        rig.click(3);
        const auto& callouts = calloutsOf(rig);
        QCOMPARE(callouts.size(), 2U);
        QVERIFY(!callouts[0].area.intersects(callouts[1].area));
        for (const auto& [area, card, words] : callouts) {
            QVERIFY(words.typeSize() >= 30);
            QVERIFY(!area.intersects(callouts[0].card) && !area.intersects(callouts[1].card));
            QVERIFY(area.intersects(card + (QMargins() + 1)));
            QVERIFY(rig.board().rect().contains(area));
        }
        rig.pass(3s);
        QVERIFY(callouts.empty());
    }

    void enlargedWordsNeverHideTheFocus() {
        WindowRig rig(sentenceGame(24, longEnding));
        rig.press(Qt::Key_Space);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}) {
            rig.press(key);
            const QPoint focus = rig.board().card(rig.focusedPlace())->geometry().center();
            QVERIFY(!calloutsOf(rig).at(0).area.contains(focus));
        }
    }

    void aMatchIsEnlargedForAWhile() {
        WindowRig rig(sentenceGame(24, longEnding));
        rig.click(rig.findMatch());
        rig.pass(1s);
        QCOMPARE(calloutsOf(rig).size(), 2U);
        rig.pass(1s);
        QVERIFY(calloutsOf(rig).empty());
    }

    void largeWordsAndAFirstLookAreLeftAlone() {
        WindowRig rig(sentenceGame(6, ""));
        rig.click(0);
        QVERIFY(calloutsOf(rig).empty());
        rig.window().preferences().set({.pace = {.firstLook = 5s}});
        rig.window().driver().start(sentenceGame(24, longEnding));
        QCOMPARE(rig.countState("face down"), 0);
        QVERIFY(calloutsOf(rig).empty());
    }

    void aRoundKeepsItsAnswersInSight() {
        WindowRig rig(sentenceGame(12, std::string(longEnding) + longEnding));
        rig.window().learn();
        QTRY_VERIFY(rig.play().setup().isRound);
        rig.click(11);
        QCOMPARE(rig.board().card(11)->accessibleDescription(), "Picked.");
        QCOMPARE(rig.board().card(10)->accessibleDescription(), "");
        rig.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(rig.showsText(", picked."));
        QCOMPARE(calloutsOf(rig).size(), 1U);
        QVERIFY(calloutsOf(rig).front().area.bottom() < rig.board().card(12)->y());
    }

    void sixPlayersHaveTheirOwnMarks() {
        WindowRig rig({.players = std::vector<Player>(6), .matchEarnsTurn = false});
        for (Seat seat = 0; seat < 6; ++seat) {
            const Guess match = rig.findMatch();
            rig.click(match);
            rig.pass(3s);
            QCOMPARE(rig.board().card(match.first)->marks().owner, seat);
        }
        QVERIFY(rig.showsText("Player 6: 1"));
    }

    void longNamesTakeASecondRow() {
        WindowRig rig({.players = std::vector<Player>(6)});
        rig.window().resize(900, 600);
        QTRY_COMPARE(rig.board().width(), 900);
        const int belowOneRow = rig.board().height();
        rig.window().driver().start(
            {.players = std::vector(6, Player{.computer = Level::Perfect})});
        QTRY_VERIFY(rig.board().height() < belowOneRow);
    }
};

const bool classroomTest = addWindowTest<ClassroomTest>("classroom");

#include "classroom_test.moc"
