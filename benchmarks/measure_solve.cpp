#include "measurements.h"

namespace cardmatch {

/// The classic board has the most positions of any on offer.
void measureSolve(Bench& bench) {
    bench.measureCommand("`card-match solve`", {"solve"});
    bench.measureCommand("`card-match solve --seats 2`", {"solve", "--seats", "2"});
}

} // namespace cardmatch
