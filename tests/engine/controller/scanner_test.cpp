#include "guesses.h"
#include "hidden_cards.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// Two rows of four.
class OneSwitch : public testing::Test {
protected:
    void waitAStep() {
        now += game.timeToNextStep().value();
        game.advance();
    }

    /// As a player would: by waiting for its row, and then for the card.
    void turn(Place place) {
        for (int press = 0; press < 2; ++press) {
            while (std::ranges::count(game.lit().cards, place) == 0) {
                waitAStep();
            }
            game.pressSwitch();
        }
    }

    [[nodiscard]] const Deal& deal() const { return HiddenCards::of(game).record().deal; }

    Time now{};
    GameController game{{.pairs = 4}, {.scanStep = 1s}, {.clock = [this] { return now; }}};
};

TEST_F(OneSwitch, LightsRowsThenCardsAndGoesBack) {
    EXPECT_THAT(game.lit().cards, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(game.timeToNextStep(), 1s);
    waitAStep();
    EXPECT_THAT(game.lit().cards, ElementsAre(4, 5, 6, 7));
    game.pressSwitch();
    for (Place place = 4; place < 8; ++place) {
        EXPECT_EQ(game.lit(), (Lit{{place}}));
        waitAStep();
    }
    EXPECT_EQ(game.lit(), (Lit{{4, 5, 6, 7}, true}));
}

TEST_F(OneSwitch, PassesOverWhatCannotBeTurned) {
    turn(1);
    EXPECT_THAT(game.lit().cards, ElementsAre(0, 2, 3));
    game.restart();
    turn(missingGuess(deal()).first);
    turn(missingGuess(deal()).second);
    EXPECT_EQ(game.lit(), Lit{});
    EXPECT_EQ(game.timeToNextStep(), 3s);
}

TEST_F(OneSwitch, WinsAGameAndWorksTheMessage) {
    for (const Guess pair : winningGuesses(deal())) {
        turn(pair.first);
        turn(pair.second);
    }
    ASSERT_EQ(game.phase(), Phase::Over);
    game.offerButtons(2);
    EXPECT_EQ(game.lit().button, 0);
    waitAStep();
    EXPECT_EQ(game.pressSwitch().chosenButton, 1);
    game.offerButtons(1);
    EXPECT_EQ(game.timeToNextStep(), std::nullopt);
}

TEST_F(OneSwitch, ABounceIsNoSecondPress) {
    game.setPace({.holdOff = 500ms, .scanStep = 1s});
    game.pressSwitch();
    now += 499ms;
    EXPECT_TRUE(game.pressSwitch().events.empty());
    now += 1ms;
    EXPECT_FALSE(game.pressSwitch().events.empty());
}

} // namespace

} // namespace cardmatch
