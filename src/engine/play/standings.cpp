#include "standings.h"

#include "game.h"

#include <algorithm>

namespace cardmatch {

std::vector<int> pairsWonIn(const Record& record) {
    Game game(record.deal, record.setup.seating());
    for (const Flip& flip : record.flips) {
        game.flip(flip.place);
        game.turnBack();
    }
    return game.table().pairsWon;
}

std::vector<Seat> leadingSeats(std::span<const int> pairsWon) {
    std::vector<Seat> leaders;
    for (Seat seat = 0; seat < std::ssize(pairsWon); ++seat) {
        if (pairsWon[seat] == std::ranges::max(pairsWon)) {
            leaders.push_back(seat);
        }
    }
    return leaders;
}

} // namespace cardmatch
