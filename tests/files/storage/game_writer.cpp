// game_writer ROOT FIRST LAST: plays the deals from FIRST to LAST into the folders under ROOT, and
// prints each one's number once it is saved as finished. Any notice is a failure.

#include "game_store.h"
#include "sample_games.h"
#include "settings_store.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace cardmatch;
    if (argc != 4) {
        return 2;
    }
    const Notify fail = [](const StorageNotice& notice) {
        std::cerr << notice.text().toStdString() << '\n';
        std::_Exit(1);
    };
    const Folders folders = Folders::under(argv[1]);
    GameStore games(folders.data, fail);
    SettingsStore settings(folders.config, fail);
    for (int deal = std::stoi(argv[2]); deal <= std::stoi(argv[3]); ++deal) {
        games.save(sampleGame(deal, 1, 0));
        games.save(sampleGame(deal, 1, 3));
        std::cout << deal << '\n' << std::flush;
        settings.change({.windowSize = {deal, deal}}, {});
    }
}
