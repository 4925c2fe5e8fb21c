#include "input_rig.h"

#include <random>

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Touch : public testing::Test, protected InputRig {};

constexpr Target doneButton{Target::Kind::Dialog, 1};
constexpr Target resetButton{Target::Kind::Tool, 2};

TEST_F(Touch, AFingerTurnsACardWhenItLiftsAndAMouseWhenItPresses) {
    EXPECT_TRUE(input.press(onCard(2)).isTaken);
    EXPECT_EQ(input.pressedCard(), 2);
    pass(5s);
    EXPECT_THAT(turned(), IsEmpty());
    EXPECT_TRUE(input.lift(onCard(2)).movesFocus);
    EXPECT_EQ(input.pressedCard(), std::nullopt);
    input.press(mouse(Target::card(5), 200));
    EXPECT_THAT(turned(), ElementsAre(2, 5));
    EXPECT_EQ(input.focus(), Target::card(5));
}

TEST_F(Touch, AFingerMaySlipButNotWander) {
    input.press(onCard(1));
    input.move(onCard(3));
    EXPECT_EQ(input.pressedCard(), std::nullopt);
    input.lift(onCard(1));
    pass(1s);
    input.press(onCard(2));
    input.lift(finger(Target::card(3), 80 + Touches::slip));
    EXPECT_THAT(turned(), ElementsAre(2));
}

TEST_F(Touch, TwoFingersTurnNothing) {
    input.press(onCard(1));
    input.press(onCard(4, 2));
    input.lift(onCard(1));
    input.lift(onCard(4, 2));
    input.press(onCard(6));
    input.cancel(onCard(6));
    EXPECT_THAT(turned(), IsEmpty());
}

TEST_F(Touch, NeitherAThumbOnTheEdgeNorALostLiftStopsPlay) {
    input.press(finger({}, 500));
    pass(Touches::gripTime);
    tap(onCard(1, 2));
    input.press(onCard(7, 3));
    tap(onCard(2));
    EXPECT_THAT(turned(), ElementsAre(1, 2));
}

TEST_F(Touch, ATouchFromAMissTurnsNothingAfterIt) {
    play(missingGuess(record().deal));
    input.press(onCard(7));
    EXPECT_EQ(input.pressedCard(), std::nullopt);
    pass(3s);
    input.lift(onCard(7));
    EXPECT_EQ(turned().size(), 2U);
}

TEST_F(Touch, ATouchFromAnotherDealTurnsNothing) {
    input.press(onCard(7));
    input.follow(game.start({.pairs = 2}));
    EXPECT_TRUE(input.lift(onCard(7)).isTaken);
    EXPECT_THAT(turned(), IsEmpty());
}

TEST_F(Touch, TheSecondHalfOfADoubleTapPressesNothingNew) {
    EXPECT_FALSE(tap(finger(doneButton, 100)).isTaken);
    EXPECT_FALSE(tap(finger(doneButton, 100)).isTaken);
    pass(Touches::doubleTapTime - 1ms);
    EXPECT_TRUE(tap(finger(resetButton, 110)).isTaken);

    pass(1s);
    tap(finger(doneButton, 100));
    EXPECT_FALSE(tap(finger(resetButton, 200)).isTaken);
    pass(Touches::doubleTapTime);
    EXPECT_FALSE(tap(finger(doneButton, 200)).isTaken);
}

TEST_F(Touch, QuickTapsOnNeighborsBothCount) {
    tap(finger(Target::card(0), 18));
    tap(finger(Target::card(1), 22));
    EXPECT_THAT(turned(), ElementsAre(0, 1));
}

TEST_F(Touch, ADoubleTapOnlyEndsAFirstLook) {
    game.setPace({.firstLook = 5s});
    input.follow(game.restart());
    tap(onCard(3));
    tap(onCard(3));
    EXPECT_EQ(game.phase(), Phase::FirstCard);
}

TEST_F(Touch, OnlyOneFingerThatStaysInTheCornerLeavesSimpleMode) {
    input.setSimple(true);
    const auto corner = [&] { return finger(Target::card(0), 10, 10); };
    input.press(corner());
    input.move(finger({}, Touches::cornerSize, 10));
    input.move(corner());
    EXPECT_FALSE(pass(5s).leavesSimpleMode);
    input.lift(corner());

    input.press(corner());
    tap(onCard(5, 2));
    EXPECT_FALSE(pass(5s).leavesSimpleMode);
    input.lift(corner());

    input.press(corner());
    EXPECT_EQ(input.timeToNextStep(), Input::longPress);
    EXPECT_TRUE(pass(Input::longPress).leavesSimpleMode);
    input.lift(corner());
    EXPECT_FALSE(input.isSimple());
    EXPECT_THAT(turned(), IsEmpty());
}

TEST_F(Touch, AMouseInTheCornerOfSimpleModeEitherLeavesOrPicks) {
    const auto corner = [&] { return Pointer{Pointer::Kind::Mouse, Target::card(0), 9, 9, now}; };
    input.setSimple(true);
    input.press(corner());
    EXPECT_TRUE(pass(Input::longPress).leavesSimpleMode);
    input.lift(corner());
    EXPECT_THAT(turned(), IsEmpty());
    input.setSimple(true);
    pass(1s);
    tap(corner());
    EXPECT_THAT(turned(), ElementsAre(0));
}

TEST_F(Touch, APressInADialogIsNotInTheCorner) {
    input.setSimple(true);
    input.press(finger({Target::Kind::Dialog}, -200, 10));
    EXPECT_FALSE(pass(5s).leavesSimpleMode);
}

TEST_F(Touch, ShiftAloneMovesNoFocus) {
    EXPECT_FALSE(input.key({"Shift"}).movesFocus);
    EXPECT_TRUE(input.key({"x"}).movesFocus);
}

TEST_F(Touch, SimpleModeTellsTheWayOutUntilTheFirstPick) {
    input.setSimple(true);
    EXPECT_TRUE(input.tellsWayOut());
    tap(onCard(1));
    EXPECT_FALSE(input.tellsWayOut());
    input.follow(game.setPaused(true));
    input.follow(game.setPaused(false));
    EXPECT_TRUE(input.tellsWayOut());
    tap(onCard(2));
    EXPECT_TRUE(key("Escape").isTaken);
    EXPECT_TRUE(input.tellsWayOut());
    EXPECT_FALSE(key("Backspace").leavesSimpleMode);
    EXPECT_TRUE(input.key({.name = "Backspace", .withControl = true}).leavesSimpleMode);
}

TEST_F(Touch, ARestingPointerPicksOnceWhereItCame) {
    game.setPace({.dwell = 1s});
    input.move(mouse(Target::card(3), 120));
    EXPECT_EQ(input.resting().value().target, Target::card(3));
    pass(input.timeToNextStep().value());
    input.move(mouse(Target::card(4), 120 + RestingPointer::tremor - 1));
    input.move(mouse(resetButton, 400));
    EXPECT_EQ(input.timeToNextStep(), std::nullopt);
    EXPECT_THAT(turned(), ElementsAre(3));
}

// Three fingers come down, move and lift at random. None stays anywhere for three seconds.
TEST(Scribbling, NeverLeavesSimpleModeOrEndsAGameThatIsNotWon) {
    std::mt19937 random(1);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    InputRig rig({.pairs = 3}, {.missTime = 500ms});
    rig.input.setSimple(true);
    int games = 0;
    for (int gesture = 0; gesture < 5000; ++gesture) {
        const bool wasOver = rig.game.phase() == Phase::Over;
        const std::string id = rig.game.gameId();
        const std::size_t flips = rig.turned().size();
        const auto anywhere = [&](int finger) {
            const int x = below(8) * 40;
            const Target target = x < 240 ? Target::card(x / 40) : Target::of(Answer::Again);
            return rig.finger(target, x, below(2) * 200, finger);
        };
        std::vector<Pointer> fingers;
        for (int count = below(3) == 0 ? 1 + below(3) : 1; count > 0; --count) {
            rig.input.press(fingers.emplace_back(anywhere(static_cast<int>(fingers.size()) + 1)));
        }
        for (Pointer& finger : fingers) {
            rig.pass(Time(below(900)));
            finger = below(4) == 0 ? anywhere(finger.id) : finger;
            finger.time = rig.now;
            if (!rig.input.lift(finger).isTaken) {
                rig.input.activate(finger.target);
            }
        }
        rig.pass(Time(below(600)));
        ASSERT_TRUE(rig.input.isSimple());
        ASSERT_TRUE(wasOver || rig.game.gameId() == id);
        ASSERT_LE(rig.turned().size(), flips + (fingers.size() == 1 ? 1 : 0));
        games += rig.game.gameId() == id ? 0 : 1;
    }
    EXPECT_GT(games, 10);
}

} // namespace
} // namespace cardmatch
