#include "computer_choice.h"

#include "computer_player.h"
#include "game.h"

#include <utility>

namespace cardmatch {

Place computerChoice(const Record& record, std::shared_ptr<SolverCache> solvers) {
    const Setup& setup = record.setup;
    Game game(record.deal, setup.seating());
    const Table start = game.table();
    Events shown;
    std::optional<Table> firstLook;
    if (record.firstLook) {
        game.showAll();
        firstLook = game.table();
        shown = game.hideAll();
    }
    for (const Flip& flip : record.flips) {
        append(shown, game.flip(flip.place));
        append(shown, game.turnBack());
    }

    const Seat seat = game.table().turn;
    ComputerPlayer player(setup.players.at(seat).computer.value(), start,
                          playerSeed(setup.dealNumber, seat), std::move(solvers));
    if (firstLook) {
        player.observe(*firstLook);
    }
    for (const Event& event : shown) {
        player.observe(event);
    }
    return player.choose(game.table());
}

} // namespace cardmatch
