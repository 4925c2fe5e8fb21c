#include "deck_deal.h"
#include "sides.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

Pair words(const QString& first, const QString& second) {
    return {textSide(first), textSide(second)};
}

TEST(Sides, ThoseThatLookAlikeCountAsShared) {
    const Deck deck{.pairs = {words("2 + 2", "4"), words("1 + 3", "4"), words("bread", "pan"),
                              words("Pan", "sartén"), words("A", "a")}};
    EXPECT_EQ(largestBoard(deck), 3);
    EXPECT_THROW((void)dealDeck(deck, 1, 4), std::out_of_range);
}

} // namespace
} // namespace cardmatch
