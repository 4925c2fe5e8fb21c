#include "brute_force.h"
#include "hint.h"
#include "portable_random.h"
#include "sitting.h"

#include <gtest/gtest.h>

#include <future>
#include <numbers>

namespace cardmatch {
namespace {

Worth startWorth(BoardShape shape, Contest contest) {
    return sharedSolvers()->solverFor(shape, contest).worthOf(shape.start());
}

TEST(Solver, KnowsTheGuessesOfBestPlayAlone) {
    EXPECT_NEAR(-startWorth({.twos = 2}, Contest::Solo), 8.0 / 3, 1e-12);
    EXPECT_NEAR(-startWorth({.twos = 4}, Contest::Solo), 622.0 / 105, 1e-12);
    EXPECT_NEAR(-startWorth({.twos = 12}, Contest::Solo), 18.849791, 1e-6);
    EXPECT_NEAR(-startWorth({.twos = 24}, Contest::Solo), 38.215983, 1e-6);
    EXPECT_NEAR(-startWorth({.fours = 2}, Contest::Solo), 188.0 / 35, 1e-12);
    EXPECT_NEAR(-startWorth({.fours = 13}, Contest::Solo), 39.917183, 1e-6);
}

TEST(Solver, KnowsTheLeadOfTheFirstOfTwoPlayers) {
    EXPECT_NEAR(startWorth({.twos = 2}, Contest::Duel), -2.0 / 3, 1e-12);
    EXPECT_NEAR(startWorth({.twos = 5}, Contest::Duel), -7.0 / 45, 1e-12);
    EXPECT_NEAR(startWorth({.twos = 9}, Contest::Duel), 0.031305, 1e-6);
    EXPECT_NEAR(startWorth({.twos = 24}, Contest::Duel), -0.010487, 1e-6);
    EXPECT_NEAR(startWorth({.fours = 2}, Contest::Duel), -8.0 / 35, 1e-12);
    EXPECT_NEAR(startWorth({.fours = 13}, Contest::Duel), -0.015075, 1e-6);
}

TEST(Solver, NumbersEachPositionOnce) {
    const PositionIndex index({.fours = 3, .twos = 2});
    for (std::size_t number = 0; number < index.size(); ++number) {
        ASSERT_EQ(index(index.at(number)), number);
    }
    EXPECT_EQ(PositionIndex({.fours = 13}).size(), 203'490U); // 21 choose 8
    EXPECT_EQ(PositionIndex({.twos = 52}).size(), 26'235U);   // 55 choose 3
}

TEST(Solver, NoBoardOnOfferHasMorePositionsThanTheClassicOne) {
    const std::size_t classic = PositionIndex({.fours = 13}).size();
    for (const Rules& rules : allRules()) {
        for (int pairs = fewestPairs; pairs <= rules.pairs(); ++pairs) {
            const Knowledge start(Game(numberedDeal(rules, 1, pairs)).table());
            EXPECT_LE(PositionIndex(start.shape()).size(), classic) << rules.name << pairs;
        }
    }
}

TEST(Solver, ManyPairsApproachTheKnownLimit) {
    const double limit = (3 - 2 * std::numbers::ln2) * 52 + 7.0 / 8 - 2 * std::numbers::ln2;
    EXPECT_NEAR(-startWorth({.twos = 52}, Contest::Solo), limit, 1e-3);
}

TEST(Solver, RefusesOtherGroups) {
    EXPECT_THROW((void)BoardShape::of(std::vector{2, 6}), std::invalid_argument);
}

TEST(Solver, ThreadsShareOneSolution) {
    SolverCache solvers;
    const auto ask = [&] { return &solvers.solverFor({.fours = 6}, Contest::Solo); };
    auto other = std::async(std::launch::async, ask);
    EXPECT_EQ(ask(), other.get());
}

/// Compares the worth of every legal card, and the hint, all through a game of random flips.
void compareAlongGame(BruteForce& brute, const std::vector<MatchKey>& keys, Seating seating,
                      std::uint32_t seed) {
    Sitting sitting(dealOfKeys(keys), std::vector(seating.seats, Level::Random), seed,
                    seating.matchEarnsTurn);
    const Solver& solver = sharedSolvers()->solverFor(sitting.shown.shape(), *contestOf(seating));
    for (auto state = BruteForce::start(keys); !sitting.table().isOver();) {
        const Prospects prospects(sitting.shown, solver);
        ASSERT_NEAR(prospects.best(), brute.best(state), 1e-9);
        for (Place place = 0; place < std::ssize(keys); ++place) {
            if (sitting.table().isFaceDown(place)) {
                ASSERT_NEAR(prospects.of(place), brute.ofTurning(state, place), 1e-9);
            }
        }
        const Hint hint = hintFor(sitting.shown, sitting.table(), *sharedSolvers());
        ASSERT_TRUE(sitting.table().isFaceDown(hint.place));
        ASSERT_NEAR(brute.ofTurning(state, hint.place), brute.best(state), 1e-9);

        const Place place = sitting.choice();
        state = BruteForce::after(state, place, BruteForce::letterOf(keys[place]));
        sitting.flip(place);
    }
}

TEST(Solver, AgreesWithBruteForceOnEveryCardOfSmallGames) {
    const std::vector<std::vector<MatchKey>> boards{{0, 0, 1, 1},
                                                    {0, 0, 0, 0},
                                                    {0, 0, 1, 1, 2, 2, 3, 3, 4, 4},
                                                    {0, 0, 0, 0, 1, 1, 2, 2},
                                                    {0, 0, 0, 0, 1, 1, 1, 1}};
    Random random(1);
    for (const Seating seating : {Seating{1}, Seating{2}, Seating{2, false}}) {
        BruteForce brute(seating);
        for (std::vector<MatchKey> keys : boards) {
            for (std::uint32_t seed = 1; seed <= 10; ++seed) {
                random.shuffle(keys);
                ASSERT_NO_FATAL_FAILURE(compareAlongGame(brute, keys, seating, seed));
            }
        }
    }
}

} // namespace
} // namespace cardmatch
