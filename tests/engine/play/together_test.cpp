#include "guesses.h"
#include "play.h"
#include "play_guess.h"
#include "replay.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

const Player somebody;
const Player greedyComputer{Level::Greedy};
constexpr std::array everyMissEnd{MissEnd::Timer, MissEnd::TimerOrPick, MissEnd::Pick};

Record withUnseenCardsMoved(Record record) {
    std::optional<Place> previous;
    for (Place place = 0; place < record.deal.grid.places(); ++place) {
        if (std::ranges::count(record.flips, place, &Flip::place) == 0) {
            std::swap(record.deal.cards[place], record.deal.cards[previous.value_or(place)]);
            previous = place;
        }
    }
    return record;
}

/// Lets a computer rest, point at `place` and turn it. Returns the time of the flip.
Time playForComputer(Play& play, Place place) {
    const Time rested = play.deadline().value();
    play.advance(rested);
    play.aim(place, rested);
    play.advance(rested + Play::computerPointsFor);
    return rested + Play::computerPointsFor;
}

TEST(Together, AMatchEarnsATurnAndAMissPassesItOnceClosed) {
    Play play({.players = {somebody, somebody, somebody}, .starter = 2});
    const Deal deal = play.record().deal;
    EXPECT_THAT(playGuess(play, winningGuesses(deal).front(), 0s), (areEvents<Turned, Matched>()));
    playGuess(play, missingGuess(deal), 2s);
    EXPECT_EQ(play.table().turn, 2);
    EXPECT_THAT(play.advance(5s), (areEvents<TurnedBack, TurnPassed>()));
    EXPECT_EQ(play.table().turn, 0);
    EXPECT_THAT(play.table().pairsWon, ElementsAre(0, 0, 1));
}

TEST(Together, TheHouseRulePassesTheTurnAfterAMatch) {
    Play play({.pairs = 5, .players = {somebody, somebody, somebody}, .matchEarnsTurn = false});
    for (const Guess guess : winningGuesses(play.record().deal)) {
        playGuess(play, guess, 0s);
    }
    EXPECT_THAT(play.table().pairsWon, ElementsAre(2, 2, 1));
    EXPECT_EQ(Replay(play.record()).game.table().pairsWon, play.table().pairsWon);
    EXPECT_THAT(leadingSeats(play.table().pairsWon), ElementsAre(0, 1));
}

TEST(Together, RematchesLetEveryoneStartInTurn) {
    const auto next = cardmatch::Setup{.players = {somebody, greedyComputer}}.rematch();
    EXPECT_EQ(Play(next).table().turn, 1);
    EXPECT_NE(next.dealNumber, 1U);
    EXPECT_EQ(next.rematch().starter, 0);
}

TEST(Together, APickThatEndsAMissTurnsNothingForTheNextPlayer) {
    Play play({.players = {somebody, somebody}}, {.missEnd = MissEnd::TimerOrPick});
    playGuess(play, missingGuess(play.record().deal), 0s);
    EXPECT_EQ(play.table().turn, 0);
    EXPECT_THAT(play.flip(0, 1s), (areEvents<TurnedBack, TurnPassed>()));
}

TEST(Together, WithNoTimerTheNextPersonPlaysWhenReady) {
    Play play({.players = {somebody, somebody}}, {.missEnd = MissEnd::Pick});
    const Place free = winningGuesses(play.record().deal).front().first;
    EXPECT_THAT(playGuess(play, missingGuess(play.record().deal), 0s),
                (areEvents<Turned, Missed, TurnPassed>()));
    EXPECT_FALSE(play.deadline());
    EXPECT_EQ(play.table().turn, 1);
    EXPECT_THAT(play.flip(free, 499ms), IsEmpty());
    EXPECT_THAT(play.flip(free, 500ms), (areEvents<TurnedBack, Turned>()));
    EXPECT_EQ(play.table().turn, 1);
}

TEST(Together, WithNoTimerAComputersMissWaitsForThePerson) {
    Play play({.players = {greedyComputer, somebody}}, {.missEnd = MissEnd::Pick});
    const Place free = winningGuesses(play.record().deal).front().first;
    const Guess miss = missingGuess(play.record().deal);
    playForComputer(play, miss.first);
    const Time missedAt = playForComputer(play, miss.second);
    EXPECT_FALSE(play.deadline());
    EXPECT_FALSE(play.isComputersTurn());
    EXPECT_THAT(play.flip(free, missedAt + 999ms), IsEmpty());
    EXPECT_THAT(play.flip(free, missedAt + 1h), (areEvents<TurnedBack, Turned>()));
}

TEST(Together, AComputerRestsAfterTheCardsCloseAndThenPoints) {
    for (const MissEnd end : everyMissEnd) {
        Play play({.players = {somebody, greedyComputer}}, {.missEnd = end});
        playGuess(play, missingGuess(play.record().deal), 0s);
        ASSERT_EQ(play.deadline(), 3s);
        play.advance(3s);
        play.advance(3799ms);
        EXPECT_FALSE(play.awaitsAim());
        play.advance(3800ms);
        ASSERT_TRUE(play.awaitsAim());
        EXPECT_FALSE(play.deadline());

        play.aim(0, 10s); // However late the choice, it is shown for the whole time.
        EXPECT_THAT(play.advance(10799ms), IsEmpty());
        EXPECT_EQ(play.pointedAt(), 0);
        EXPECT_THAT(play.advance(10800ms), areEvents<Turned>());
        EXPECT_FALSE(play.pointedAt());
    }
}

TEST(Together, NoPickTouchesAComputersTurnOrItsTimedMiss) {
    for (const MissEnd end : {MissEnd::Timer, MissEnd::TimerOrPick}) {
        Play play({.players = {greedyComputer, somebody}}, {.missTime = 0s, .missEnd = end});
        const Guess miss = missingGuess(play.record().deal);
        EXPECT_THAT(play.flip(0, 0s), IsEmpty());
        EXPECT_THAT(play.flip(0, playForComputer(play, miss.first)), IsEmpty());
        const Time missedAt = playForComputer(play, miss.second);
        EXPECT_THAT(play.flip(0, missedAt + 999ms), IsEmpty());
        EXPECT_THAT(play.flip(0, missedAt + 1s), (areEvents<TurnedBack, TurnPassed>()));
        EXPECT_THAT(play.flip(0, missedAt + 1s), areEvents<Turned>());
    }
}

TEST(Together, ComputersFinishAtEveryLevelAndPace) {
    for (const Level level : allLevels) {
        for (const MissEnd end : everyMissEnd) {
            Play play({.pairs = 4, .players = {{level}, {level}}}, {.missEnd = end});
            for (int step = 0; step < 2000 && play.deadline(); ++step) {
                const Time now = *play.deadline();
                play.advance(now);
                if (play.awaitsAim()) {
                    play.aim(computerChoice(play.record()), now);
                }
            }
            EXPECT_TRUE(play.table().isOver()) << levelName(level);
        }
    }
}

TEST(Together, AResumedComputerRemembersWhatWasShown) {
    Play play({.source = pinochleRules(), .players = {somebody, somebody, greedyComputer}});
    const auto pairs = winningGuesses(play.record().deal);
    playGuess(play, {pairs[20].first, pairs[21].first}, 0s);
    play.advance(3s);
    playGuess(play, {pairs[20].second, pairs[22].first}, 3s);

    Play resumed = Play::resumed(play.record());
    EXPECT_EQ(resumed.deadline(), Play::computerRestsFor);
    playForComputer(resumed, computerChoice(resumed.record()));
    playForComputer(resumed, computerChoice(resumed.record()));
    EXPECT_THAT(resumed.table().pairsWon, ElementsAre(0, 0, 1));
    EXPECT_EQ(resumed.table().spots[pairs[20].first].status, Status::Matched);
}

TEST(Together, NoChoiceAtTheTableDependsOnCardsThatWereNeverSeen) {
    for (const Level level : allLevels) {
        Play play({.pairs = 6, .players = {Player{level}, Player{level}}});
        while (!play.table().isOver()) {
            const Time due = play.deadline().value();
            play.advance(due);
            if (play.awaitsAim()) {
                const Place choice = computerChoice(play.record());
                ASSERT_EQ(computerChoice(withUnseenCardsMoved(play.record())), choice);
                play.aim(choice, due);
            }
        }
    }
}

TEST(Together, AComputerSeesTheFirstLookToo) {
    Play play({.players = {greedyComputer}}, {.firstLook = 5s});
    EXPECT_EQ(play.deadline(), 5s);
    play.advance(5s);
    for (int flip = 0; flip < 2; ++flip) {
        playForComputer(play, computerChoice(play.record()));
    }
    EXPECT_EQ(play.table().matches, 1);
}

} // namespace
} // namespace cardmatch
