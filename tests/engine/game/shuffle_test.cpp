#include "card_deck.h"
#include "portable_random.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace cardmatch {
namespace {

/// Pearson's test, two-sided: the statistic is within four standard deviations of its mean.
template <typename Outcome>
void expectEvenSpread(const std::map<Outcome, int>& counts, int outcomes, int freedom) {
    ASSERT_EQ(std::ssize(counts), outcomes);
    double expected = 0;
    for (const auto& [outcome, count] : counts) {
        expected += static_cast<double>(count) / outcomes;
    }
    double chiSquared = 0;
    for (const auto& [outcome, count] : counts) {
        chiSquared += std::pow(count - expected, 2) / expected;
    }
    EXPECT_NEAR(chiSquared, freedom, 4 * std::sqrt(2.0 * freedom));
}

TEST(Shuffle, EveryOrderOfFiveItemsIsEquallyLikely) {
    Random random(1);
    std::map<std::vector<int>, int> orders;
    for (int round = 0; round < 24000; ++round) {
        std::vector items{1, 2, 3, 4, 5};
        random.shuffle(items);
        ++orders[items];
    }
    expectEvenSpread(orders, 120, 119);
}

TEST(Shuffle, ConsecutiveDealsPutEveryCardInEveryPlaceEquallyOften) {
    std::map<std::pair<PlayingCard, std::size_t>, int> seen;
    for (std::uint32_t number = 1; number <= 2600; ++number) {
        CardDeck deck = CardDeck::standard();
        deck.shuffle(number);
        for (std::size_t place = 0; place < deck.size(); ++place) {
            ++seen[{deck.at(place), place}];
        }
    }
    // Whole shuffles fix every row's and column's total, which puts the mean at 52 * 51.
    expectEvenSpread(seen, 52 * 52, 52 * 51);
}

TEST(Shuffle, ALargeBoundDoesNotFavourSmallNumbers) {
    // A plain remainder would land in the first third half of the time.
    constexpr std::uint64_t third = std::uint64_t{1} << 62;
    Random random(1);
    std::map<std::uint64_t, int> thirds;
    for (int round = 0; round < 3000; ++round) {
        ++thirds[random.below(3 * third) / third];
    }
    expectEvenSpread(thirds, 3, 2);
}

TEST(Shuffle, WithoutANumberKeepsTheCardsAndDiffersEachTime) {
    CardDeck one = CardDeck::pinochle();
    CardDeck other = one;
    one.shuffle();
    other.shuffle();
    EXPECT_NE(one, other);
    EXPECT_TRUE(std::ranges::is_permutation(one, CardDeck::pinochle()));
}

TEST(Shuffle, LeavesADeckOfNoneOrOneAsItIs) {
    for (const std::size_t size : {0, 1}) {
        CardDeck deck = CardDeck::standard().top(size);
        deck.shuffle(7);
        EXPECT_EQ(deck, CardDeck::standard().top(size));
    }
}

} // namespace
} // namespace cardmatch
