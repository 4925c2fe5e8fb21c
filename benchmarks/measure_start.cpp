#include "measurements.h"

namespace cardmatch {

void measureStart(Bench& bench) {
    const auto& [game, empty] = bench.starts();
    const QString yardstick = "the empty window";
    report("Start to a drawn board, fastest", game.fastestTime(), "ms",
           ratio(game.fastestTime(), empty.fastestTime(), yardstick));
    report("Start to a drawn board, median", game.medianTime(), "ms",
           ratio(game.medianTime(), empty.medianTime(), yardstick));
    report("Resident memory", game.medianMemory(), "MiB",
           ratio(game.medianMemory(), empty.medianMemory(), yardstick));
}

} // namespace cardmatch
