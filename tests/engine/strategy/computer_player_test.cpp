#include "computer_player.h"
#include "exact_average.h"
#include "portable_random.h"
#include "review.h"
#include "sitting.h"

#include <gtest/gtest.h>

#include <map>

namespace cardmatch {
namespace {

/// The same deal with these cards shuffled among their places.
Deal rearranged(Deal deal, std::span<const Place> places, Random& random) {
    for (std::size_t count = places.size(); count > 1; --count) {
        std::swap(deal.cards[places[count - 1]], deal.cards[places[random.below(count)]]);
    }
    return deal;
}

TEST(ComputerPlayer, RearrangingTheNeverSeenCardsChangesNoChoice) {
    Random random(1);
    const Deal deal = numberedDeal(classicRules(), 7, 9);
    for (const Level level : allLevels) {
        for (int seats = 1; seats <= Seating::mostSeats; ++seats) {
            const std::vector levels(seats, level);
            for (Sitting real(deal, levels); !real.shown.unseen().empty();) {
                Sitting other(rearranged(deal, real.shown.unseen(), random), levels);
                for (const Turned& turned : real.flips) {
                    ASSERT_EQ(other.choice(), turned.place) << levelName(level);
                    other.flip(turned.place);
                }
                ASSERT_EQ(other.choice(), real.choice()) << levelName(level);
                real.flip(real.choice());
            }
        }
    }
}

TEST(ComputerPlayer, ItsNumbersAreUnrelatedToTheShuffle) {
    int matches = 0;
    for (DealNumber number = 1; number <= 3400; ++number) {
        Sitting sitting(numberedDeal(classicRules(), number), {Level::Greedy}, number);
        sitting.flip(sitting.choice());
        sitting.flip(sitting.choice());
        matches += sitting.table().matches;
    }
    EXPECT_NEAR(matches, 200, 45); // 3 in 51
}

TEST(ComputerPlayer, EveryGameBetweenComputersEnds) {
    Random random(2);
    for (DealNumber number = 1; number <= 200; ++number) {
        const Rules& rules = allRules()[number % allRules().size()];
        const int pairs = number <= 8 ? rules.pairs() : 2 + static_cast<int>(random.below(14));
        std::vector<Level> levels(1 + random.below(Seating::mostSeats));
        for (Level& level : levels) {
            level = allLevels[random.below(allLevels.size())];
        }
        Sitting sitting(numberedDeal(rules, number, pairs), levels, number, random.below(2) == 0);
        ASSERT_TRUE(sitting.playOut().table().isOver()) << number;
    }
}

TEST(ComputerPlayer, AFullMemoryShowsANewCardOrMatchesInEveryGuess) {
    for (DealNumber number = 1; number <= 96; ++number) {
        const std::vector levels(1 + number / 4 % 4,
                                 number % 3 == 0 ? Level::Greedy : Level::Perfect);
        Sitting sitting(numberedDeal(allRules()[number % 4], number), levels, number, number <= 48);
        const auto progress = [&] { return sitting.shown.cardsShown() + sitting.table().matches; };
        while (!sitting.table().isOver()) {
            const int before = progress();
            sitting.flip(sitting.choice());
            sitting.flip(sitting.choice());
            ASSERT_GT(progress(), before) << number;
        }
    }
}

TEST(ComputerPlayer, AFullMemoryNeverMissesAfterAFirstLook) {
    for (const Level level : {Level::Greedy, Level::Perfect}) {
        Sitting sitting(numberedDeal(classicRules(), 3, 9), {level});
        sitting.game.showAll();
        sitting.players[0] = ComputerPlayer(level, sitting.table(), 1, sharedSolvers());
        sitting.game.hideAll();
        EXPECT_EQ(sitting.playOut().table().guesses, 9);
    }
}

double exactGuesses(Level level, const Rules& rules, int pairs) {
    return ExactAverage::of(level, Game(numberedDeal(rules, 1, pairs)).table(), sharedSolvers());
}

TEST(ComputerPlayer, GreedyIsBestOnPlainPairsButNotOnRanksOfFour) {
    EXPECT_NEAR(exactGuesses(Level::Greedy, pinochleRules(), 2), 8.0 / 3, 1e-12);
    EXPECT_NEAR(exactGuesses(Level::Greedy, pinochleRules(), 4), 622.0 / 105, 1e-12);
    EXPECT_NEAR(exactGuesses(Level::Greedy, pinochleRules(), 12), 18.849791, 1e-6);
    EXPECT_NEAR(exactGuesses(Level::Greedy, pinochleRules(), 24), 38.215983, 1e-6);
    EXPECT_NEAR(exactGuesses(Level::Greedy, classicRules(), 4), 38.0 / 7, 1e-12);
    EXPECT_NEAR(exactGuesses(Level::Greedy, classicRules(), 26), 41.699799, 1e-6);
}

TEST(ComputerPlayer, PerfectAveragesPar) {
    EXPECT_NEAR(exactGuesses(Level::Perfect, pinochleRules(), 24), 38.215983, 1e-6);
    EXPECT_NEAR(exactGuesses(Level::Perfect, classicRules(), 4), 188.0 / 35, 1e-12);
    const Table start = Game(numberedDeal(classicRules(), 1, 13)).table();
    EXPECT_NEAR(exactGuesses(Level::Perfect, classicRules(), 13), parOf(start, *sharedSolvers()),
                1e-9);
}

/// Of 1,000 medium memories, how many hold the card at place 0 after these flips.
int stillKnowingTheFirstCard(const std::vector<Place>& places) {
    Sitting sitting(layOut(pinochleRules().deck, pinochleRules()), {Level::Medium});
    sitting.flipAll(places);
    int count = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        count +=
            HumanMemory::of(Level::Medium)->recall(sitting.shown, Dice(seed)).sightingAt(0) ? 1 : 0;
    }
    return count;
}

TEST(HumanMemory, FadesWithGuessesAndWithCardsSeen) {
    const int fresh = stillKnowingTheFirstCard({0, 2, 4, 6});
    const int older = stillKnowingTheFirstCard({0, 2, 4, 6, 4, 6, 4, 6, 4, 6, 4, 6});
    const int crowded = stillKnowingTheFirstCard({0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22});
    EXPECT_GT(fresh, older + 50);
    EXPECT_GT(older, crowded + 50);
}

TEST(HumanMemory, IsTheSameOnEveryBoard) {
    const auto recalledOf = [](int pairs, Level level) {
        std::vector<MatchKey> keys(2 * pairs);
        for (Place place = 0; place < 2 * pairs; ++place) {
            keys[place] = place % pairs;
        }
        const Knowledge shown =
            Sitting(dealOfKeys(keys), {level}).flipAll({0, 1, 2, 3, 4, 5}).shown;
        int cards = 0;
        for (int seed = 0; seed < 200; ++seed) {
            cards += HumanMemory::of(level)->recall(shown, Dice(seed)).cardsShown();
        }
        return cards;
    };
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        EXPECT_EQ(recalledOf(6, level), recalledOf(52, level));
        EXPECT_LT(recalledOf(6, level), 6 * 200);
    }
}

TEST(HumanMemory, SometimesReachesForANeighbor) {
    const Table table(Grid(12, 3));
    const HumanMemory memory = *HumanMemory::of(Level::Easy);
    std::map<Place, int> landings;
    for (int seed = 0; seed < 1000; ++seed) {
        ++landings[memory.reachFor(0, table, Dice(seed))];
    }
    EXPECT_NEAR(landings[0], 1000 - 10 * memory.slipPercent, 50);
    EXPECT_GT(std::min(landings[1], landings[4]), 0);
    EXPECT_EQ(landings.size(), 3U);
}

} // namespace
} // namespace cardmatch
