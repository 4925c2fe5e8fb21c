#include "game.h"
#include "guesses.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace cardmatch {
namespace {

/// Six cards with six faces. Places 0 and 3 match, as do 1 and 4, and 2 and 5.
class SmallGame : public testing::Test {
protected:
    Events guess(Place first, Place second) {
        game.flip(first);
        return game.flip(second);
    }

    void expectIgnored(Place place) {
        const Table before = game.table();
        EXPECT_FALSE(game.canFlip(place));
        EXPECT_THAT(game.flip(place), testing::IsEmpty());
        EXPECT_EQ(game.table(), before);
    }

    Game game{Deal{Grid(6, 2), {{10, 0}, {11, 1}, {12, 2}, {13, 0}, {14, 1}, {15, 2}}}};
    const Table& table = game.table();
};

TEST_F(SmallGame, StartsFaceDownWithNothingToSee) {
    EXPECT_THAT(table.spots, testing::Each(Spot{Status::FaceDown, std::nullopt}));
    EXPECT_EQ(table.guesses, 0);
    EXPECT_EQ(table.matches, 0);
}

TEST_F(SmallGame, OneCardIsNotYetAGuess) {
    EXPECT_THAT(game.flip(4), areEvents<Turned>());
    EXPECT_EQ(table.spots[4], (Spot{Status::Open, Card{14, 1}}));
    EXPECT_EQ(table.guesses, 0);
}

TEST_F(SmallGame, AMatchCountsAndPlayGoesOn) {
    EXPECT_THAT(guess(3, 0), (areEvents<Turned, Matched>()));
    EXPECT_EQ(table.spots[0], (Spot{Status::Matched, Card{10, 0}}));
    EXPECT_EQ(table.spots[3], (Spot{Status::Matched, Card{13, 0}}));
    EXPECT_EQ(table.guesses, 1);
    EXPECT_EQ(table.matches, 1);
    EXPECT_TRUE(game.canFlip(1));
}

TEST_F(SmallGame, AMissCountsAndShowsUntilItIsTurnedBack) {
    EXPECT_THAT(guess(1, 0), (areEvents<Turned, Missed>()));
    EXPECT_EQ(game.miss(), (Guess{1, 0}));
    EXPECT_EQ(table.guesses, 1);
    EXPECT_EQ(table.matches, 0);
    EXPECT_THAT(game.turnBack(), areEvents<TurnedBack>());
    EXPECT_THAT(table.spots, testing::Each(Spot{}));
}

TEST_F(SmallGame, ADoubleClickDoesNotMatchACardWithItself) {
    game.flip(0);
    expectIgnored(0);
    EXPECT_THAT(game.flip(3), (areEvents<Turned, Matched>()));
}

TEST_F(SmallGame, NoCardAnswersDuringAMiss) {
    guess(0, 1);
    for (Place place = 0; place < 6; ++place) {
        expectIgnored(place);
    }
}

TEST_F(SmallGame, MatchedAndRemovedCardsAnswerNoMore) {
    guess(0, 3);
    expectIgnored(0);
    game.flip(1);
    expectIgnored(3);
    EXPECT_THAT(game.remove({0, 3}), areEvents<Removed>());
    EXPECT_EQ(table.spots[0], (Spot{Status::Empty, std::nullopt}));
    expectIgnored(0);
}

TEST_F(SmallGame, APlaceOffTheTableIsIgnored) {
    expectIgnored(-1);
    expectIgnored(6);
}

TEST_F(SmallGame, TurningBackWithNoMissLeavesTheOpenCard) {
    game.flip(0);
    EXPECT_THAT(game.turnBack(), testing::IsEmpty());
    EXPECT_EQ(table.spots[0].status, Status::Open);
}

TEST_F(SmallGame, TheLastPairFinishesIt) {
    guess(0, 3);
    guess(1, 4);
    EXPECT_FALSE(table.isOver());
    EXPECT_THAT(guess(2, 5), (areEvents<Turned, Matched, Finished>()));
    EXPECT_TRUE(table.isOver());
}

} // namespace
} // namespace cardmatch
