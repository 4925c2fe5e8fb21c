#include "measurements.h"

namespace cardmatch {

void measureSimulate(Bench& bench) {
    bench.measureCommand("100,000 solo `greedy` games",
                         {"simulate", "--deal", "1", "--players", "greedy", "--games", "100000"});
}

} // namespace cardmatch
