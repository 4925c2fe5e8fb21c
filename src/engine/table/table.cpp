#include "table.h"

namespace cardmatch {

Table::Table(Grid arrangement, Seating players)
    : grid(arrangement), spots(arrangement.places()), seating(players), turn(players.starter),
      pairsWon(players.seats) {}

bool Table::isFaceDown(Place place) const {
    return grid.contains(place) && spots[place].status == Status::FaceDown;
}

} // namespace cardmatch
