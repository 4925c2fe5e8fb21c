#include "guesses.h"
#include "play.h"
#include "play_guess.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;

Play started(const char* game, Pace pace = {}) {
    return Play({.source = *findRules(game), .dealNumber = 1}, pace);
}

bool bothAre(const Play& play, Guess guess, Status status) {
    const auto& spots = play.table().spots;
    return spots[guess.first].status == status && spots[guess.second].status == status;
}

TEST(Play, AMissIsUpAt2999MillisecondsAndDownAt3000) {
    for (const char* game : {"classic", "pinochle"}) {
        Play play = started(game);
        const Guess miss = missingGuess(play.record().deal);
        playGuess(play, miss, 0ms);
        EXPECT_THAT(play.advance(2999ms), testing::IsEmpty());
        EXPECT_TRUE(bothAre(play, miss, Status::Open));
        EXPECT_THAT(play.advance(3000ms), areEvents<TurnedBack>());
        EXPECT_TRUE(bothAre(play, miss, Status::FaceDown));
        EXPECT_FALSE(play.wait(3000ms));
        EXPECT_FALSE(play.deadline());
    }
}

TEST(Play, TheWaitRunsFromTheSecondCardForTheChosenTime) {
    Play play = started("classic", {.missTime = 500ms});
    const Guess miss = missingGuess(play.record().deal);
    play.flip(miss.first, 1s);
    EXPECT_FALSE(play.deadline());
    play.flip(miss.second, 60s);
    ASSERT_TRUE(play.wait(60100ms));
    EXPECT_EQ(play.wait(60100ms)->length, 500ms);
    EXPECT_EQ(play.wait(60100ms)->remaining, 400ms);
    EXPECT_EQ(play.deadline(), 60500ms);
}

TEST(Play, AThirdClickIsDroppedAndDoesNotLengthenTheWait) {
    Play play = started("classic");
    const Deal deal = play.record().deal;
    playGuess(play, missingGuess(deal), 0ms);
    EXPECT_THAT(play.flip(winningGuesses(deal)[0].first, 1ms), testing::IsEmpty());
    EXPECT_THAT(play.flip(missingGuess(deal).second, 2999ms), testing::IsEmpty());
    EXPECT_THAT(play.advance(3000ms), areEvents<TurnedBack>());
    EXPECT_THAT(play.table().spots, testing::Each(Spot{}));
    EXPECT_EQ(play.table().guesses, 1);
}

TEST(Play, AClickAfterTheWaitCountsEvenIfTheTimerIsLate) {
    Play play = started("classic");
    const Guess miss = missingGuess(play.record().deal);
    playGuess(play, miss, 0ms);
    EXPECT_THAT(play.flip(miss.first, 3000ms), (areEvents<TurnedBack, Turned>()));
    EXPECT_THAT(play.advance(3010ms), testing::IsEmpty());
}

TEST(Play, AClassicPairStaysForGood) {
    Play play = started("classic");
    const Guess pair = winningGuesses(play.record().deal)[0];
    playGuess(play, pair, 0ms);
    EXPECT_FALSE(play.deadline());
    play.advance(24h);
    EXPECT_TRUE(bothAre(play, pair, Status::Matched));
}

TEST(Play, APinochlePairIsSeenBeforeItLeavesAndHoldsNothingUp) {
    Play play = started("pinochle");
    const auto pairs = winningGuesses(play.record().deal);
    playGuess(play, pairs[0], 0ms);
    EXPECT_THAT(playGuess(play, pairs[1], 1ms), (areEvents<Turned, Matched>()));
    EXPECT_THAT(play.advance(Play::matchShownFor - 1ms), testing::IsEmpty());
    EXPECT_THAT(play.advance(Play::matchShownFor), areEvents<Removed>());
    EXPECT_TRUE(bothAre(play, pairs[0], Status::Empty));
    EXPECT_TRUE(bothAre(play, pairs[1], Status::Matched));
}

TEST(Play, APairLeavesOnTimeDuringAMiss) {
    Play play = started("pinochle");
    const Deal deal = play.record().deal;
    playGuess(play, winningGuesses(deal)[0], 0ms);
    playGuess(play, missingGuess(deal), 100ms);
    EXPECT_EQ(play.deadline(), Play::matchShownFor);
    EXPECT_THAT(play.advance(Play::matchShownFor), areEvents<Removed>());
    EXPECT_EQ(play.deadline(), 3100ms);
}

TEST(Play, AWinIsAnnouncedAndItsLastPairStays) {
    for (const char* game : {"classic", "pinochle"}) {
        Play play = started(game);
        const auto pairs = winningGuesses(play.record().deal);
        for (const Guess pair : pairs) {
            const Events events = playGuess(play, pair, 0ms);
            EXPECT_EQ(findEvent<Finished>(events) != nullptr, pair == pairs.back());
        }
        play.advance(24h);
        EXPECT_TRUE(bothAre(play, pairs.back(), Status::Matched));
    }
}

TEST(Play, ARestartKeepsTheDealAndNothingElse) {
    Play play = started("pinochle");
    const Deal deal = play.record().deal;
    playGuess(play, winningGuesses(deal)[0], 0ms);
    playGuess(play, missingGuess(deal), 0ms);
    play = Play(play.setup());
    EXPECT_THAT(play.advance(24h), testing::IsEmpty());
    EXPECT_EQ(play.table(), Game(deal).table());
    EXPECT_EQ(play.record().deal, deal);
}

TEST(Play, AReshuffleKeepsTheGameAndChangesTheDeal) {
    const auto before = started("pinochle").setup();
    const auto after = before.reshuffled();
    EXPECT_EQ(after.source.gameName(), "pinochle");
    EXPECT_NE(Record::dealt(after).deal, Record::dealt(before).deal);
}

TEST(Play, HasNoUnknownGame) {
    EXPECT_EQ(findRules("poker"), nullptr);
}

} // namespace
} // namespace cardmatch
