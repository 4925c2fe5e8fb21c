#include "grid.h"

#include <algorithm>
#include <cassert>

namespace cardmatch {

Grid::Grid(int places, int rows) : places_(places), rows_(rows) {
    assert(rows >= 1 && rows <= places);
}

// Whole numbers only: rows and columns are part of a deal, so they must not vary by compiler.
Grid Grid::suiting(int places) {
    // The table measured in card widths and card heights, on an arbitrary common scale.
    constexpr int across = 14000;
    constexpr int down = 4800;
    const auto merit = [](const Grid& grid) {
        const int cardSize = std::min(across / grid.columns(), down / grid.rows());
        return cardSize * (grid.isRectangle() ? 13 : 10);
    };
    Grid best(places, std::min(2, places));
    for (int rows = 3; rows * rows <= places; ++rows) {
        if (const Grid grid(places, rows); merit(grid) > merit(best)) {
            best = grid;
        }
    }
    return best;
}

Grid Grid::inHalves(int places, int rows) {
    assert(places % 2 == 0 && rows % 2 == 0);
    Grid grid(places, rows);
    grid.parts_ = 2;
    return grid;
}

Grid Grid::withRows(int rows) const {
    return hasHalves() ? inHalves(places_, rows) : Grid(places_, rows);
}

int Grid::columnsIn(int row) const {
    return firstIn(row + 1) - firstIn(row);
}

Cell Grid::cellOf(Place place) const {
    assert(contains(place));
    int row = 0;
    while (place >= firstIn(row + 1)) {
        ++row;
    }
    return {row, place - firstIn(row)};
}

std::optional<Place> Grid::placeAt(Cell cell) const {
    const Place nearest = nearestTo(cell);
    return cellOf(nearest) == cell ? std::optional(nearest) : std::nullopt;
}

Place Grid::nearestTo(Cell cell) const {
    const int row = std::clamp(cell.row, 0, rows_ - 1);
    return firstIn(row) + std::clamp(cell.column, 0, columnsIn(row) - 1);
}

Place Grid::firstIn(int row) const {
    const int places = places_ / parts_;
    const int rows = rows_ / parts_;
    return row / rows * places + row % rows * (places / rows) + std::min(row % rows, places % rows);
}

} // namespace cardmatch
