#include "input_rig.h"

namespace cardmatch {
namespace {

using testing::ElementsAre;

/// Two rows of four.
class OneSwitch : public testing::Test, protected InputRig {
protected:
    OneSwitch() : InputRig({.pairs = 4}, {.scanStep = 1s}) {}

    void waitAStep() { pass(input.timeToNextStep().value()); }

    /// As a player would: by waiting for its row, and then for the card.
    void turn(Place place) {
        for (int press = 0; press < 2; ++press) {
            while (std::ranges::count(input.lit().cards, place) == 0) {
                waitAStep();
            }
            key(" ");
        }
    }

    [[nodiscard]] const Deal& deal() const { return record().deal; }
};

TEST_F(OneSwitch, LightsRowsThenCardsAndGoesBack) {
    EXPECT_THAT(input.lit().cards, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(input.timeToNextStep(), 1s);
    waitAStep();
    EXPECT_THAT(input.lit().cards, ElementsAre(4, 5, 6, 7));
    key(" ");
    for (Place place = 4; place < 8; ++place) {
        EXPECT_EQ(input.lit(), (Lit{{place}}));
        waitAStep();
    }
    EXPECT_EQ(input.lit(), (Lit{{4, 5, 6, 7}, true}));
}

TEST_F(OneSwitch, PassesOverWhatCannotBeTurned) {
    turn(1);
    EXPECT_THAT(input.lit().cards, ElementsAre(0, 2, 3));
    input.follow(game.restart());
    turn(missingGuess(deal()).first);
    turn(missingGuess(deal()).second);
    EXPECT_EQ(input.lit(), Lit{});
    EXPECT_EQ(input.timeToNextStep(), 3s);
}

TEST_F(OneSwitch, WinsAGameAndWorksTheMessage) {
    for (const Guess pair : winningGuesses(deal())) {
        turn(pair.first);
        turn(pair.second);
    }
    ASSERT_EQ(game.phase(), Phase::Over);
    EXPECT_EQ(input.lit().answer, Answer::Again);
    pass(1s);
    EXPECT_EQ(input.focus(), Target::of(Answer::Larger));
    key("Escape");
    EXPECT_EQ(input.timeToNextStep(), std::nullopt);
    EXPECT_TRUE(key(" ").changes.isNewGame);
}

TEST_F(OneSwitch, AFingerPicksWhatWasLitWhenItCameDown) {
    tap(finger({Target::Kind::Tool, 1}, 0));
    input.press(onCard(7));
    pass(2s);
    input.lift(onCard(6));
    EXPECT_THAT(turned(), ElementsAre(0));
}

TEST_F(OneSwitch, LeavesTheButtonsToWhoeverSetsTheGameUp) {
    const Target settings{Target::Kind::Control, 1};
    EXPECT_FALSE(tap(finger(settings, 0)).isTaken);
    key("Tab");
    input.noteFocus(settings);
    EXPECT_FALSE(pass(1s).movesFocus);
    EXPECT_FALSE(key(" ").isTaken);
    EXPECT_TRUE(input.lit().isRow);
}

TEST_F(OneSwitch, ABounceIsNoSecondPress) {
    game.setPace({.holdOff = 500ms, .scanStep = 1s});
    key(" ");
    now += 499ms;
    EXPECT_TRUE(key(" ").changes.events.empty());
    now += 1ms;
    EXPECT_FALSE(key(" ").changes.events.empty());
}

} // namespace

} // namespace cardmatch
