#include "guesses.h"
#include "play.h"
#include "replay.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;

/// A classic game whose first guess missed at one second.
struct AfterMiss {
    explicit AfterMiss(MissEnd end) : play({}, {.missEnd = end}) {
        play.flip(miss.first, 0s);
        play.flip(miss.second, 1s);
    }

    Play play;
    Guess miss = missingGuess(play.record().deal);
    Guess match = winningGuesses(play.record().deal).front();
};

TEST(Pace, APickCanEndThePauseAndTurnItsCard) {
    AfterMiss game(MissEnd::TimerOrPick);
    EXPECT_EQ(game.play.deadline(), 4s);
    EXPECT_THAT(game.play.flip(game.match.first, 1001ms), (areEvents<TurnedBack, Turned>()));
    EXPECT_FALSE(game.play.deadline());
}

TEST(Pace, WithNoTimerAMissStaysUntilTheNextMove) {
    AfterMiss game(MissEnd::Pick);
    EXPECT_FALSE(game.play.deadline());
    EXPECT_TRUE(game.play.advance(100h).empty());
    EXPECT_THAT(game.play.flip(game.match.first, 100h), (areEvents<TurnedBack, Turned>()));
}

TEST(Pace, ADoubledPickDoesNotEndItsOwnMiss) {
    AfterMiss game(MissEnd::Pick);
    EXPECT_TRUE(game.play.flip(game.miss.second, 1499ms).empty());
    EXPECT_THAT(game.play.flip(game.miss.second, 1500ms), (areEvents<TurnedBack, Turned>()));
}

TEST(Pace, AChangeAppliesToTheMissThatIsShowing) {
    AfterMiss game(MissEnd::Pick);
    game.play.setPace({.missTime = 2s});
    EXPECT_EQ(game.play.deadline(), 3s);
}

TEST(Pace, AFirstLookShowsAllAndCountsAsHelp) {
    Play play({}, {.firstLook = 5s});
    EXPECT_EQ(std::ranges::count(play.table().spots, Status::Open, &Spot::status), 52);
    EXPECT_TRUE(play.record().helped);
    EXPECT_TRUE(play.advance(4999ms).empty());
    EXPECT_THAT(play.advance(5s), areEvents<AllHidden>());
    EXPECT_EQ(play.table(), Play({}).table());
}

TEST(Pace, APickEndsTheFirstLookAndTurnsNothing) {
    Play play({}, {.firstLook = 5s});
    EXPECT_THAT(play.flip(3, 1s), areEvents<AllHidden>());
    EXPECT_TRUE(play.record().flips.empty());
}

TEST(Pace, MatchedCardsStayOrLeaveAsPreferred) {
    for (const bool leave : {false, true}) {
        Play play({.source = leave ? classicRules() : pinochleRules()}, {.matchesLeave = leave});
        const Guess pair = winningGuesses(play.record().deal).front();
        play.flip(pair.first, 0s);
        play.flip(pair.second, 0s);
        play.advance(1min);
        EXPECT_EQ(play.table().spots[pair.first].status, leave ? Status::Empty : Status::Matched);
    }
}

TEST(Resuming, GivesBackTheTableAndTheClock) {
    Play play({.source = pinochleRules()});
    const Guess pair = winningGuesses(play.record().deal).front();
    const Guess miss = missingGuess(play.record().deal);
    play.flip(miss.first, 60s);
    play.flip(miss.second, 61s);
    play.flip(pair.first, 65s);
    play.flip(pair.second, 67s);
    play.advance(1h);

    Play again = Play::resumed(play.record());
    EXPECT_EQ(again.table(), play.table());
    EXPECT_EQ(again.record(), play.record());
    EXPECT_EQ(again.elapsed(2s), 9s);
    again.flip(miss.first, 3s);
    EXPECT_EQ(again.record().duration(), 10s);
}

TEST(Resuming, RefusesWhatCouldNotHaveBeenPlayed) {
    const std::vector<void (*)(Record&)> faults{
        [](Record& record) { record.setup.pairs = 27; },
        [](Record& record) { record.deal.cards.pop_back(); },
        [](Record& record) { record.deal.cards[0] = record.deal.cards[1]; },
        [](Record& record) {
            record.flips = {{52, 0s}};
        },
        [](Record& record) {
            record.flips = {{1, 0s}, {1, 0s}};
        },
        [](Record& record) {
            record.flips = {{1, 0s}, {2, 2s}, {3, 1s}};
        }};
    for (const auto damage : faults) {
        Record record = Play({}).record();
        damage(record);
        EXPECT_FALSE(couldBePlayed(record));
    }
}

TEST(SmallBoards, EverySizeOfEveryGameCanBeWon) {
    for (const Rules& rules : allRules()) {
        for (int pairs = fewestPairs; pairs <= rules.pairs(); ++pairs) {
            Play play({.source = rules, .pairs = pairs});
            for (const Guess guess : winningGuesses(play.record().deal)) {
                play.flip(guess.first, 0s);
                play.flip(guess.second, 0s);
            }
            EXPECT_TRUE(play.table().isOver()) << rules.name << pairs;
            EXPECT_EQ(play.table().guesses, pairs);
        }
    }
}

TEST(SmallBoards, ClassicTakesWholeRanksAndThenHalfOfOne) {
    std::map<MatchKey, int> cardsOfRank;
    for (const Card card : numberedDeal(classicRules(), 1, 5).cards) {
        ++cardsOfRank[card.key];
    }
    EXPECT_EQ(cardsOfRank, (std::map<MatchKey, int>{{0, 4}, {1, 4}, {2, 2}}));
}

TEST(SmallBoards, TheirRowsNeverChange) {
    std::string rows;
    for (int pairs = fewestPairs; pairs <= 52; ++pairs) {
        rows += std::to_string(Grid::suiting(2 * pairs).rows());
    }
    EXPECT_EQ(rows, "222222232233434444434445464555464565465566466667568");
}

} // namespace
} // namespace cardmatch
