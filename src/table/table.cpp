#include "table.h"

namespace cardmatch {

Table::Table(Grid arrangement) : grid(arrangement), spots(arrangement.places()) {}

bool Table::isFaceDown(Place place) const {
    return grid.contains(place) && spots[place].status == Status::FaceDown;
}

} // namespace cardmatch
