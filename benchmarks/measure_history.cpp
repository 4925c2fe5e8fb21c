#include "game_store.h"
#include "measurements.h"
#include "virtual_screen.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace cardmatch {
namespace {

SavedGame perfectGame(DealNumber number) {
    const Setup setup{.dealNumber = number};
    Record record{.setup = setup, .deal = Record::dealt(setup).deal};
    std::vector<Place> places(record.deal.cards.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::sort(places, {}, [&](Place place) { return record.deal.cards[place].key; });
    for (const Place place : places) {
        record.flips.push_back({place, std::chrono::seconds(record.flips.size())});
    }
    return {.id = std::to_string(number), .when = systemDate(), .record = record, .finished = true};
}

/// Fills one file through the store, and copies it: saving every game would take minutes.
void writeHistory(const QString& folder, std::size_t games) {
    GameStore store(folder, [](const StorageNotice&) {});
    for (DealNumber number = 1; number <= GameStore::gamesPerFile; ++number) {
        store.save(perfectGame(number));
    }
    const auto file = [&](std::size_t number) {
        return folder + QString("/history/%1.jsonl").arg(number, 6, 10, QChar('0'));
    };
    bool written = store.history().games.size() == GameStore::gamesPerFile;
    for (std::size_t number = 2; written && number <= games / GameStore::gamesPerFile; ++number) {
        written = QFile::copy(file(1), file(number));
    }
    if (!written) {
        throw std::runtime_error("The history could not be written in " + folder.toStdString());
    }
}

} // namespace

void measureHistory(Bench& bench) {
    const QTemporaryDir home;
    writeHistory(home.filePath(".local/share/card-match"), 100'000);

    const VirtualScreen screen(fullHd);
    Costs with;
    Costs without;
    for (int run = 0; run < bench.runs(); ++run) {
        without.runs.push_back(screen.costOfStarting({CARD_MATCH_PROGRAM}));
        with.runs.push_back(
            screen.costOfStarting({.program = CARD_MATCH_PROGRAM, .home = home.path()}));
    }
    report("Start with 100,000 games of history, fastest", with.fastestTime(), "ms",
           ratio(with.fastestTime(), without.fastestTime(), "a start with none"));
}

} // namespace cardmatch
