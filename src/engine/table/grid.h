#pragma once

#include <optional>

namespace cardmatch {

/// A place on the table, counted from 0 in reading order.
using Place = int;

/// A row and a column, counted from 0.
struct Cell {
    int row = 0;
    int column = 0;

    friend bool operator==(Cell, Cell) = default;
};

/// How places are arranged in rows. Where they do not divide evenly, the first rows hold one more.
class Grid {
public:
    /// Needs 1 <= rows <= places.
    Grid(int places, int rows);

    /// The arrangement that gives this many cards the largest size in a wide window.
    [[nodiscard]] static Grid suiting(int places);

    /// Each half of the places has half of the rows, and the halves lie apart. Both are even.
    [[nodiscard]] static Grid inHalves(int places, int rows);

    /// The same places in so many rows.
    [[nodiscard]] Grid withRows(int rows) const;

    [[nodiscard]] bool hasHalves() const { return parts_ == 2; }
    [[nodiscard]] bool isInLowerHalf(Place place) const { return place >= places_ / parts_; }
    [[nodiscard]] int places() const { return places_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columnsIn(0); }
    [[nodiscard]] int columnsIn(int row) const;
    [[nodiscard]] bool isRectangle() const { return places_ % rows_ == 0; }

    [[nodiscard]] bool contains(Place place) const { return place >= 0 && place < places_; }
    [[nodiscard]] Cell cellOf(Place place) const;
    [[nodiscard]] std::optional<Place> placeAt(Cell cell) const;

    /// The place closest to a cell that may be off the grid.
    [[nodiscard]] Place nearestTo(Cell cell) const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] Place firstIn(int row) const;

    int places_;
    int rows_;
    int parts_ = 1;
};

} // namespace cardmatch
