#include "mistake_counter.h"

#include "replay.h"

#include <algorithm>

namespace cardmatch {

void MistakeCounter::count(const GameHistory& history, const BoardStatistics& board) {
    cancel();
    std::vector<GameSummary> latest;
    for (auto number = board.games.rbegin();
         number != board.games.rend() && latest.size() < mostGames; ++number) {
        if (const GameSummary& game = history.games[*number]; game.counts()) {
            latest.push_back(game);
        }
    }
    std::ranges::reverse(latest);
    storage_.loadRecords(latest, this,
                         [this, request = request_](const std::vector<Record>& records) {
                             if (request == request_) {
                                 review(records);
                             }
                         });
}

void MistakeCounter::cancel() {
    ++request_;
    work_.cancel();
}

void MistakeCounter::review(const std::vector<Record>& records) {
    work_.run(
        [records](const Cancelled& cancelled) {
            SolverCache solvers;
            std::vector<double> mistakes;
            for (auto record = records.begin(); record != records.end() && !cancelled; ++record) {
                mistakes.push_back(reviewOf(*record, solvers).mistakes);
            }
            return mistakes;
        },
        [this](const std::vector<double>& mistakes) { emit counted(mistakes); });
}

} // namespace cardmatch

#include "moc_mistake_counter.cpp"
