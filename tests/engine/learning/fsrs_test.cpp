#include "progress.h"

#include <gtest/gtest.h>

#include <vector>

namespace cardmatch {
namespace {

// The values are those of ts-fsrs with its default parameters.
TEST(Fsrs, AgreesWithTheReferenceImplementation) {
    struct Case {
        std::vector<std::pair<int, bool>> answers;
        double stability;
        double difficulty;
        double chanceInAWeek;
    };
    const std::vector<Case> cases{
        {{{0, true}}, 2.3065, 2.118104, 0.808310},
        {{{0, false}}, 0.212, 6.4133, 0.582235},
        {{{0, true}, {2, true}}, 10.964332, 2.111214, 0.927790},
        {{{0, true}, {2, true}, {11, true}}, 46.280215, 2.104331, 0.978905},
        {{{0, true}, {2, true}, {11, false}}, 1.538337, 7.392238, 0.769686},
        {{{0, false}, {0, true}, {1, true}}, 2.021477, 6.390941, 0.795902}};
    for (const Case& each : cases) {
        std::optional<Recollection> before;
        Recollection now;
        for (const auto& [days, wasRight] : each.answers) {
            before = now = Recollection::after(before, days, wasRight);
        }
        EXPECT_NEAR(now.stability, each.stability, 1e-5);
        EXPECT_NEAR(now.difficulty, each.difficulty, 1e-5);
        EXPECT_NEAR(now.chanceAfter(7), each.chanceInAWeek, 1e-5);
    }
}

} // namespace
} // namespace cardmatch
