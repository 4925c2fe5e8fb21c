#include "measurements.h"

namespace cardmatch {

/// The cheapest subcommand: the floor under the others.
void measureDeal(Bench& bench) {
    bench.measureCommand("`card-match deal`", {"deal", "--deal", "1"});
}

} // namespace cardmatch
