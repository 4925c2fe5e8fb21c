#include "lettering.h"

#include <gtest/gtest.h>

#include <array>

namespace cardmatch {
namespace {

Wrap wrapOf(std::string_view text, std::array<double, 3> sizes, int width = 0) {
    return letteringOf(
               text, [&](Wrap wrap) { return sizes.at(static_cast<int>(wrap)); }, width)
        .wrap;
}

TEST(Lettering, ASumStaysOnOneLineHoweverSmall) {
    for (const char* sum : {"9 × 8", "144 ÷ 12", "2x + 13 = 7"}) {
        EXPECT_EQ(wrapOf(sum, {0.1, 0.3, 0.3}, 40), Wrap::Nowhere) << sum;
    }
    EXPECT_EQ(wrapOf("3 blind mice", {0.1, 0.3, 0.3}, 40), Wrap::AtSpaces);
}

TEST(Lettering, AWordBreaksOnlyIfItIsTooSmallAndGainsMuch) {
    EXPECT_EQ(wrapOf("grandmother", {0.15, 0.15, 0.28}), Wrap::AtSpaces);
    EXPECT_EQ(wrapOf("grandmother", {0.15, 0.15, 0.28}, 50), Wrap::AtHyphens);
    EXPECT_EQ(wrapOf("grandmother", {0.15, 0.15, 0.18}, 50), Wrap::AtSpaces);
}

TEST(Lettering, NoWordStandsOutOrIsShrunkToMatchATinyOne) {
    EXPECT_DOUBLE_EQ(evenTypeSize({0.5, 0.2, 0.2, 0.3}), 0.23);
    EXPECT_GT(evenTypeSize({0.5, 0.01, 0.01, 0.3}, 50) * 50, 11);
}

} // namespace
} // namespace cardmatch
