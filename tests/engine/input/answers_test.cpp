#include "input_rig.h"

namespace cardmatch {
namespace {

using testing::ElementsAre;

class Winning : public testing::Test, protected InputRig {
protected:
    using enum Answer;

    bool starts(Answer answer) { return input.activate(Target::of(answer)).changes.isNewGame; }
};

TEST_F(Winning, HastyInputNeitherAnswersTheWinNorTurnsACardAfterIt) {
    win();
    EXPECT_EQ(input.focus(), Target::of(Again));
    pass(Input::answersWait - 1ms);
    EXPECT_FALSE(starts(Again));
    pass(1ms);
    EXPECT_TRUE(starts(Larger));
    EXPECT_EQ(game.table().pairs(), 6);
    EXPECT_TRUE(key("Enter").changes.events.empty());
    pass(Touches::doubleTapTime);
    EXPECT_FALSE(key("Enter").changes.events.empty());
}

TEST_F(Winning, ATouchThatBeganTooSoonIsNoAnswer) {
    win();
    pass(500ms);
    input.press(finger(Target::of(Close), 900));
    pass(1s);
    EXPECT_TRUE(input.lift(finger(Target::of(Close), 900)).isTaken);
}

TEST_F(Winning, InSimpleModeNoAnswerCutsTheCelebrationShort) {
    input.setSimple(true);
    win();
    EXPECT_THAT(input.answers(), ElementsAre(Again, Larger));
    pass(2799ms);
    EXPECT_FALSE(starts(Again));
    pass(1ms);
    EXPECT_TRUE(starts(Again));
}

TEST_F(Winning, OffersALargerBoardOnlyAfterAGoodGame) {
    const auto finishAfter = [&](int misses) {
        input.follow(game.restart());
        for (; misses > 0; --misses) {
            play(missingGuess(record().deal));
            pass(3s);
        }
        win();
        return input.answers();
    };
    EXPECT_THAT(input.answers(), testing::IsEmpty());
    EXPECT_THAT(finishAfter(6), ElementsAre(Again, Larger, Review, Close));
    EXPECT_THAT(finishAfter(7), ElementsAre(Again, Review, Close));
    pass(1s);
    EXPECT_FALSE(starts(Larger));
    EXPECT_EQ(input.activate(Target::of(Review)).answer, Review);
    const Guess pair = winningGuesses(record().deal).front();
    EXPECT_EQ(game.table().foundAt(pair.second).value().partnerOf(pair.second), pair.first);
}

TEST_F(Winning, AClosedMessageLeavesAWayOnInEveryMode) {
    const Place last = win();
    key("Escape");
    EXPECT_FALSE(input.showsMessage());
    EXPECT_EQ(input.focus(), Target::card(last));
    EXPECT_THAT(input.answers(), ElementsAre(Again));
    input.follow(game.setPace({.scanStep = 1s}));
    EXPECT_EQ(input.lit().answer, Again);
    input.setSimple(true);
    EXPECT_TRUE(input.showsMessage());
    EXPECT_EQ(input.focus(), Target::of(Again));
}

TEST_F(Winning, EnterOnTheCrossClosesTheMessage) {
    win();
    pass(Input::answersWait);
    input.noteFocus(Target::of(Close));
    EXPECT_TRUE(key("Enter").isTaken);
    EXPECT_FALSE(input.showsMessage());
    EXPECT_TRUE(game.table().isOver());
}

TEST_F(Winning, TheFocusWaitsForAPauseToEnd) {
    input.follow(game.setPaused(true));
    EXPECT_FALSE(input.follow(game.reset()).movesFocus);
    EXPECT_TRUE(input.follow(game.setPaused(false)).movesFocus);
}

} // namespace
} // namespace cardmatch
