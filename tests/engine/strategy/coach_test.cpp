#include "review.h"
#include "sitting.h"

#include <gtest/gtest.h>

#include <set>

namespace cardmatch {
namespace {

const Deal fourPairs = dealOfKeys({0, 1, 2, 3, 0, 1, 2, 3});
const Deal threeRanks = dealOfKeys({0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2});

Hint hintAfter(const Deal& deal, const std::vector<Place>& places, int seats = 1) {
    Sitting sitting(deal, std::vector(seats, Level::Random));
    sitting.flipAll(places);
    return hintFor(sitting.shown, sitting.table(), *sharedSolvers());
}

Review reviewOf(const Sitting& sitting) {
    return reviewGame(sitting.start, sitting.flips, *sharedSolvers());
}

/// Of a game that starts with these flips and goes on perfectly.
Review reviewAfter(const Deal& deal, const std::vector<Place>& places) {
    return reviewOf(Sitting(deal, {Level::Perfect}).flipAll(places).playOut());
}

TEST(Hint, GivesTheObviousMoveAndItsReason) {
    using enum HintReason;
    EXPECT_EQ(hintAfter(fourPairs, {0, 1}), (Hint{2, TurnNewCard}));
    EXPECT_EQ(hintAfter(fourPairs, {0, 1, 2}), (Hint{3, TryNewCard}));
    EXPECT_EQ(hintAfter(fourPairs, {0, 1, 4}), (Hint{0, CompleteMatch, {4}}));
    EXPECT_EQ(hintAfter(fourPairs, {0, 1, 2, 4}), (Hint{4, TakeSeenPair, {0}}));
}

TEST(Hint, LeavesAPairWhoseOtherTwoCardsAreUnseen) {
    EXPECT_EQ(hintAfter(threeRanks, {0, 1, 2, 3}), (Hint{4, HintReason::LeaveSeenPair, {3, 0}}));
}

TEST(Hint, InACrowdShowsNoCardThatWouldHelpTheNextPlayerMore) {
    const Deal deal = dealOfKeys({0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8});
    EXPECT_EQ(hintAfter(deal, {0, 1, 2, 3, 4, 5, 6}, 3), (Hint{7, HintReason::TryNewCard}));
    EXPECT_EQ(hintAfter(deal, {0, 1, 2, 3, 4, 5, 6, 7, 8}, 3),
              (Hint{0, HintReason::RevealNothing}));
}

TEST(Hint, EveryReasonIsTrueOfItsCard) {
    using enum HintReason;
    std::set<HintReason> given;
    for (DealNumber number = 1; number <= 160; ++number) {
        Sitting sitting(numberedDeal(allRules()[number % 2], number, 13),
                        std::vector(1 + number / 2 % 4, Level::Hard), number);
        for (const Knowledge& shown = sitting.shown; !sitting.table().isOver();
             sitting.flip(sitting.choice())) {
            const auto [place, reason, related] = hintFor(shown, sitting.table(), *sharedSolvers());
            given.insert(reason);
            ASSERT_TRUE(sitting.table().isFaceDown(place));
            ASSERT_EQ(shown.open().has_value(), reason >= CompleteMatch);
            if (reason != DeclineMatch) {
                const bool isNew =
                    reason == TurnNewCard || reason == LeaveSeenPair || reason == TryNewCard;
                ASSERT_EQ(shown.sightingAt(place).has_value(), !isNew);
            }
            if (reason == TakeSeenPair || reason == CompleteMatch) {
                ASSERT_EQ(shown.sightingAt(place)->key, shown.sightingAt(related.at(0))->key);
            }
        }
    }
    EXPECT_EQ(given.size(), 7U);
}

TEST(Review, GuessesAreParPlusMistakesMinusLuck) {
    for (DealNumber number = 1; number <= 120; ++number) {
        const Level level = allLevels[number / 4 % allLevels.size()];
        Sitting sitting(numberedDeal(allRules()[number % 4], number, 13), {level}, number);
        const Review review = reviewOf(sitting.playOut());
        ASSERT_EQ(review.guesses, sitting.table().guesses);
        ASSERT_NEAR(review.guesses, review.par + review.mistakes - review.luck, 1e-7);
        ASSERT_EQ(review.steps.back().expectedTotal, review.guesses);
        for (const ReviewStep& step : review.steps) {
            ASSERT_GE(step.cost, 0);
            ASSERT_EQ(step.slip.has_value(), step.cost > 0);
            if (step.slip && step.slip->kind == SlipKind::ForgotPair) {
                ASSERT_EQ(step.slip->better.reason, HintReason::TakeSeenPair);
            }
            if (step.slip && step.slip->kind == SlipKind::ForgotPartner) {
                ASSERT_EQ(step.slip->better.reason, HintReason::CompleteMatch);
            }
        }
    }
}

TEST(Review, PerfectPlayMakesNoMistakeAndGreedyPlayForgetsNothing) {
    double strategy = 0;
    for (DealNumber number = 1; number <= 40; ++number) {
        const Deal deal = numberedDeal(classicRules(), number);
        ASSERT_EQ(reviewOf(Sitting(deal, {Level::Perfect}, number).playOut()).mistakes, 0);
        const Review greedy = reviewOf(Sitting(deal, {Level::Greedy}, number).playOut());
        ASSERT_EQ(greedy.forgetting(), 0);
        strategy += greedy.mistakes / 40;
    }
    EXPECT_NEAR(strategy, 41.699799 - 39.917183, 0.3);
}

TEST(Review, SaysWhereAndWhenAForgottenPartnerWasSeen) {
    const Slip slip = reviewAfter(fourPairs, {0, 1, 2, 3, 4, 5}).steps[5].slip.value();
    EXPECT_EQ(slip.kind, SlipKind::ForgotPartner);
    EXPECT_EQ(slip.better.place, 0);
    EXPECT_EQ(slip.seenAt, 0);
    EXPECT_EQ(slip.guessesAgo, 2);
}

TEST(Review, RepeatingAMissCostsOneGuess) {
    const Review review = reviewAfter(fourPairs, {0, 1, 0, 1});
    EXPECT_NEAR(review.mistakes, 1, 1e-9);
    EXPECT_EQ(review.steps[3].slip.value().kind, SlipKind::ForgotCard);
    EXPECT_EQ(review.steps[3].luck, 0);
}

TEST(Review, TakingAPairEarlyIsStrategy) {
    const Review review = reviewAfter(threeRanks, {0, 1, 2, 3, 0, 3});
    EXPECT_EQ(review.steps[4].slip.value().kind, SlipKind::EarlyMatch);
    EXPECT_EQ(review.forgetting(), 0);
}

TEST(Review, AfterAFirstLookParIsOneGuessAPairAndThereIsNoLuck) {
    Sitting sitting(dealOfKeys({0, 1, 0, 1}), {Level::Random});
    sitting.game.showAll();
    const Table look = sitting.table();
    sitting.game.hideAll();
    sitting.flipAll({0, 1, 0, 2, 1, 3});
    EXPECT_EQ(parOf(look, *sharedSolvers()), 2);
    const Review review = reviewGame(look, sitting.flips, *sharedSolvers());
    EXPECT_EQ(review.mistakes, 1);
    EXPECT_EQ(review.luck, 0);
    EXPECT_TRUE(review.steps[1].slip.value().seenInFirstLook);
    EXPECT_EQ(review.par, 2);
}

} // namespace
} // namespace cardmatch
