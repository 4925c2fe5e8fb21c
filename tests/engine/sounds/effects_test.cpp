#include "effects.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace cardmatch {
namespace {

TEST(Effects, AreQuietAndStartAndEndWithoutAClick) {
    for (const Effect effect : {Effect::Flip, Effect::Match, Effect::Miss, Effect::Win}) {
        const Samples samples = synthesize(effect);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_GT(highest, 0.03);
        EXPECT_LT(std::max(highest, -lowest), 0.2);
        EXPECT_NEAR(samples.front(), 0, 1e-4);
        EXPECT_NEAR(samples.back(), 0, 1e-4);
    }
}

TEST(Effects, TheWeightiestEventIsHeard) {
    EXPECT_EQ(effectFor({TurnedBack{}, Turned{}}), Effect::Flip);
    EXPECT_EQ(effectFor({Turned{}, Missed{}}), Effect::Miss);
    EXPECT_EQ(effectFor({Turned{}, Matched{}}), Effect::Match);
    EXPECT_EQ(effectFor({Turned{}, Matched{}, Finished{}}), Effect::Win);
    EXPECT_EQ(effectFor({TurnedBack{}, Removed{}}), std::nullopt);
}

} // namespace
} // namespace cardmatch
