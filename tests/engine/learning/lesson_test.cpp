#include "game_words.h"
#include "learner.h"
#include "lesson_words.h"
#include "portable_random.h"

#include <gmock/gmock.h>

#include <set>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;

TEST(Round, LaysFirstSidesApartFromSecondSidesOnAnyScreen) {
    for (int words = 2; words <= mostRoundPairs; ++words) {
        for (const Extent area : {Extent{1280, 640}, Extent{390, 600}, Extent{700, 260}}) {
            Learner learner(numberedWords(words));
            const Viewport room{area, deckCardShape};
            learner.game.fitTo(room);
            const Table& table = learner.game.table();
            for (Place place = 0; place < table.grid.places(); ++place) {
                const Spot& spot = table.spots[place];
                EXPECT_EQ(spot.status, Status::Waiting);
                EXPECT_EQ(spot.card.value_or(Card()).face % 2 == 1,
                          table.grid.cellOf(place).row >= table.grid.rows() / 2);
            }
            const Layout layout = Layout::of(table.grid, room);
            EXPECT_LE(layout.slot.height * table.grid.rows() + layout.gap, area.height);
        }
    }
}

TEST(Round, ThatWasLeftOpenForDaysKeepsItsDayAndMakesWayForTodays) {
    Learner learner(numberedWords(12));
    const LocalDay monday = learner.game.today();
    learner.guess(0, 0);
    learner.pass(96h);
    EXPECT_TRUE(learner.pick(2).isNewGame);
    EXPECT_EQ(learner.game.lesson()->word(0).stateOn(learner.game.today()), WordState::Due);
    EXPECT_EQ(learner.stored.back().day, monday);
}

TEST(Round, UnderAClockThatIsAYearAheadOutweighsNoLaterOne) {
    Learner ahead(numberedWords(3));
    ahead.pass(24h * 365);
    ahead.finishRound();

    Learner learner(numberedWords(3));
    learner.game.learn({SharedDeck(numberedWords(3)), Progress(distinctRounds(ahead.stored))});
    EXPECT_EQ(learner.summary().toRepeat, 3);
    const std::string missed = identityOf(learner.round()[0]);
    learner.guess(0, 1);
    ahead.stored.push_back(learner.stored.back());
    const Progress both(distinctRounds(ahead.stored));
    EXPECT_EQ(both.of(missed).last, Mark::Wrong);
    EXPECT_EQ(both.of(identityOf(learner.round()[1])).lastAnswered, learner.game.today());
}

TEST(Round, NeverHasTwoCardsThatTheDeckPairsAndItDoesNot) {
    Deck deck = numberedWords(6);
    deck.pairs.push_back({deck.pairs[0].first, deck.pairs[1].second});
    const std::vector<Pair> round = Learner(deck).round();
    EXPECT_THAT(round, Contains(deck.pairs[0]));
    EXPECT_THAT(round, testing::Not(Contains(deck.pairs[1])));
    EXPECT_EQ(round.size(), 5);
}

TEST(Round, SoundsACardAgainThatIsPickedTwice) {
    Deck deck = numberedWords(3);
    deck.pairs[0].first.sound = "a.wav";
    Learner learner(deck);
    learner.pick(0);
    learner.pass(2s);
    EXPECT_EQ(learner.pick(0).utterance.value_or(Utterance()).sound, "a.wav");
    EXPECT_EQ(learner.game.phase(), Phase::SecondCard);
}

TEST(Round, CountsOnceBesideThoseOfAnotherWindow) {
    Learner other(numberedWords(6));
    other.guess(3, 3);
    Learner learner(numberedWords(6));
    learner.guess(0, 0);
    learner.game.updateProgress({other.stored.back(), learner.stored.back()});
    const Lesson lesson = learner.game.lessonSoFar();
    EXPECT_EQ(lesson.word(0).right, 1);
    EXPECT_EQ(lesson.word(3).right, 1);
}

TEST(Round, IsSmallerOnAPhone) {
    Learner learner(numberedWords(60));
    learner.game.fitTo({{390, 600}, deckCardShape});
    learner.game.learn(*learner.game.lesson());
    EXPECT_EQ(learner.game.table().pairs(), 6);
}

TEST(Round, CountsAMissOnceAgainstThePairPickedFirstAndTheLastPairNotAtAll) {
    Learner learner(numberedWords(4));
    learner.guess(1, 2);
    learner.guess(1, 0);
    learner.finishRound();
    EXPECT_EQ(learner.stored.back().marks(),
              (std::vector{Mark::Right, Mark::Wrong, Mark::Right, Mark::Unproven}));
    EXPECT_EQ(learner.game.lesson()->word(1).wrong, 1);
    EXPECT_EQ(GameWords::outcome(learner.game, {}, true).spoken(),
              "Round done! You missed: a1 – b1. 2 of 4 known. “a3 – b3” was left over at the end, "
              "so it comes again. Left today: 2 to repeat, 0 new.");
    EXPECT_EQ(learner.storedGames, 0);
}

TEST(Round, TakesAnotherCardOfTheSameHalfAsAChangeOfMind) {
    Learner learner(numberedWords(4));
    learner.pick(0);
    learner.pick(2);
    EXPECT_EQ(learner.game.phase(), Phase::SecondCard);
    EXPECT_EQ(std::ranges::count(learner.game.table().spots, Status::Open, &Spot::status), 1);
    EXPECT_NE(findEvent<Matched>(learner.pick(3).events), nullptr);
    EXPECT_THAT(learner.stored.back().picks, ElementsAre(2, 3));
}

TEST(Round, PutsACardBackThatIsPickedAgain) {
    Learner learner(numberedWords(4));
    learner.pick(0);
    learner.pick(0);
    EXPECT_EQ(learner.game.phase(), Phase::SecondCard) << "A double click";
    learner.pass(Play::bounceTime);
    learner.pick(0);
    EXPECT_EQ(learner.game.phase(), Phase::FirstCard);
    learner.guess(1, 1);
    EXPECT_THAT(learner.stored.back().picks, ElementsAre(2, 3));
}

TEST(Round, ShowsAMissBrieflyAndLetsAPickEndIt) {
    Learner learner(numberedWords(4));
    learner.pick(0);
    learner.pick(3);
    EXPECT_EQ(learner.game.timeToNextStep(), Play::longestOpenMiss);
    learner.pick(4);
    EXPECT_EQ(learner.game.phase(), Phase::SecondCard);
    EXPECT_EQ(learner.game.coach().hintRefusal(), HintRefusal::Learning);
}

TEST(Round, KeepsItsMistakesThroughAReset) {
    Learner learner(numberedWords(60));
    learner.guess(5, 6);
    learner.game.reset();
    EXPECT_EQ(learner.game.lesson()->word(5).wrong, 1);
    EXPECT_EQ(learner.round().front().first.text, "a5");
}

TEST(Lesson, ShowsSixtyWordsInFiveRoundsAndThenEndsTheDay) {
    Learner learner(numberedWords(60));
    std::set<std::string> shown;
    for (int round = 0; round < 5; ++round) {
        for (const Pair& pair : learner.round()) {
            shown.insert(pair.first.text);
        }
        learner.finishRound();
        learner.game.rematch();
        learner.pass(1s);
    }
    EXPECT_EQ(shown.size(), 60U);
    EXPECT_EQ(LessonWords::known(learner.summary()), "55 of 60 known");
    EXPECT_FALSE(learner.summary().isDoneForToday());
    learner.finishRound();
    EXPECT_EQ(learner.summary().known, 60);
    EXPECT_EQ(LessonWords::today(learner.summary(), learner.game.today()),
              "Today's work is done. Come back in 2 days.");
    learner.pass(24h);
    learner.game.reset();
    EXPECT_THAT(GameWords::counters(learner.game)[0], testing::HasSubstr("Today's work is done"));
    learner.pass(24h);
    EXPECT_EQ(learner.summary().known, 60);
    EXPECT_EQ(learner.summary().toRepeat, 60);
}

TEST(Lesson, EndsTheDayWithALargeDeckToo) {
    Learner learner(numberedWords(500));
    for (int round = 0; round < 7; ++round) {
        learner.game.reset();
        learner.finishRound();
        if (learner.summary().isDoneForToday()) {
            break;
        }
    }
    EXPECT_GE(learner.summary().known, Lesson::usualNewPerDay);
    EXPECT_TRUE(learner.summary().isDoneForToday());
}

TEST(Lesson, BringsEveryMissedWordBackAtOnceAndEqualsItsStoredRounds) {
    const Deck deck = numberedWords(60);
    Learner learner(deck);
    Random random(7);
    for (int round = 0; round < 60; ++round) {
        std::vector<Pair> missed;
        for (int pair = 0; pair < learner.game.table().pairs() - 1; ++pair) {
            if (random.below(4) == 0) {
                missed.push_back(learner.round()[pair]);
                learner.guess(pair, pair + 1);
            }
        }
        learner.finishRound();
        learner.pass(random.below(3) * 20h);
        learner.game.reset();
        EXPECT_THAT(learner.round(), testing::IsSupersetOf(missed));
    }
    const Lesson reread(SharedDeck(deck), Progress(distinctRounds(learner.stored)));
    for (const std::size_t index : reread.words()) {
        EXPECT_EQ(reread.word(index), learner.game.lesson()->word(index));
    }
}

TEST(Lesson, OutlastsCorrectionsToItsDeck) {
    Deck deck = numberedWords(4);
    Learner learner(deck);
    learner.finishRound();
    deck.pairs[0] = correctedPair(deck.pairs[0], {deck.pairs[0].first, Side::ofText("c", "c")});
    std::ranges::reverse(deck.pairs);
    learner.game.updateDeck(SharedDeck(deck));
    EXPECT_EQ(learner.game.lesson()->word(3).right, 1);
    learner.game.reset();
    EXPECT_THAT(learner.round(), Contains(deck.pairs[3]));
}

TEST(Lesson, HasConcentrationAsItsRewardAndThenGoesOn) {
    Learner learner(numberedWords(60));
    const std::vector<Pair> words = learner.round();
    EXPECT_FALSE(learner.game.playRound().isNewGame);
    learner.finishRound();
    EXPECT_TRUE(learner.game.playRound().isNewGame);
    EXPECT_TRUE(learner.game.table().isFaceDown(0));
    EXPECT_THAT(learner.round(), testing::UnorderedElementsAreArray(words));
    learner.game.rematch();
    EXPECT_TRUE(learner.game.setup().isRound);
    learner.game.start({});
    EXPECT_EQ(learner.game.lesson(), nullptr);
}

TEST(Lesson, BringsSoManyNewWordsADayOfEachDeck) {
    Learner learner(numberedWords(2));
    Deck deck = numberedWords(30);
    learner.game.learn({SharedDeck(deck), Progress(), 5});
    EXPECT_EQ(learner.round().size(), 5U);
    for (int round = 0; round < 2; ++round) {
        learner.game.reset();
        learner.finishRound();
    }
    EXPECT_EQ(learner.summary().known, 5);
    const Outcome outcome = GameWords::outcome(learner.game, {}, false);
    EXPECT_EQ(outcome.headline, "Today's work is done!");
    EXPECT_THAT(outcome.details, Contains("Round done!"));
    deck.id = "revision";
    const Lesson revision(SharedDeck(deck), Progress(distinctRounds(learner.stored)), 5);
    EXPECT_EQ(revision.summary(learner.game.today()).newToday, 5);
}

TEST(Round, ShowsThePartnerAfterAMissAndNamesWhatComesAgain) {
    Learner learner(numberedWords(3));
    learner.guess(1, 2);
    EXPECT_EQ(learner.game.table().spots[learner.game.pointedAt().value()].card.value().face, 3);
    EXPECT_EQ(GameWords::advice(learner.game), "No match. “a1” goes with “b1”.");
    learner.pick(0);
    EXPECT_FALSE(learner.game.pointedAt());
    learner.pass(1s);
    learner.pick(0);
    learner.finishRound();
    EXPECT_EQ(GameWords::outcome(learner.game, {}, false).spoken(),
              "Round done! You missed: a1 – b1. 1 of 3 known. “a2 – b2” was left over at the end, "
              "so it comes again. Left today: 2 to repeat, 0 new.");
}

TEST(Round, DoesNotCountAPairOfTheDeckAsAMiss) {
    Deck deck = numberedWords(2);
    deck.pairs.push_back({deck.pairs[0].first, deck.pairs[1].second});
    Learner learner(deck);
    learner.pick(0);
    EXPECT_TRUE(learner.pick(3).isAlsoPair);
    EXPECT_EQ(learner.game.table().guesses, 0);
}

TEST(Deal, KeepsApartTwoPairsThatTheDeckAlsoCrosses) {
    Deck deck = numberedWords(8);
    deck.pairs.push_back({deck.pairs[0].first, deck.pairs[1].second});
    for (DealNumber number = 1; number <= 50; ++number) {
        EXPECT_THAT(dealDeck(deck, number, 6).pairs,
                    testing::Not(testing::IsSupersetOf({deck.pairs[0], deck.pairs[1]})));
    }
}

TEST(Lesson, LeavesOutIdenticalCardsAndNeverShowsOneSideTwice) {
    Deck deck = numberedWords(3);
    deck.pairs[0].second = deck.pairs[0].first;
    EXPECT_EQ(Learner(deck).summary().all, 2);
    deck.pairs[1].second = deck.pairs[2].second;
    EXPECT_FALSE(isLearnable(deck));
}

} // namespace
} // namespace cardmatch
