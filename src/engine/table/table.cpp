#include "table.h"

#include <algorithm>

namespace cardmatch {

Table::Table(Grid arrangement, Seating players)
    : grid(arrangement), spots(arrangement.places()), seating(players), turn(players.starter),
      pairsWon(players.seats) {}

bool Table::isFaceDown(Place place) const {
    return grid.contains(place) && spots[place].status == Status::FaceDown;
}

bool Table::canBePicked(Place place) const {
    return isFaceDown(place) || (grid.contains(place) && spots[place].status == Status::Waiting);
}

bool Table::playsOrHasWon(Seat seat) const {
    return isOver() ? !hasRivals() || pairsWon.at(seat) == std::ranges::max(pairsWon)
                    : seat == turn;
}

std::optional<FoundPair> Table::foundAt(Place place) const {
    const auto pair = std::ranges::find_if(found, [&](FoundPair each) {
        return each.places.first == place || each.places.second == place;
    });
    return pair == found.end() ? std::nullopt : std::optional(*pair);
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
