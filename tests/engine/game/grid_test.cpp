#include "grid.h"

#include <gtest/gtest.h>

#include <climits>

namespace cardmatch {
namespace {

TEST(Grid, CountsPlacesInReadingOrder) {
    const Grid grid(52, 4);
    EXPECT_EQ(grid.columns(), 13);
    EXPECT_EQ(grid.cellOf(12), (Cell{0, 12}));
    EXPECT_EQ(grid.cellOf(13), (Cell{1, 0}));
    EXPECT_EQ(grid.cellOf(51), (Cell{3, 12}));
}

TEST(Grid, TheFirstRowsTakeWhatDoesNotDivide) {
    const Grid grid(14, 4);
    EXPECT_EQ(grid.columnsIn(1), 4);
    EXPECT_EQ(grid.columnsIn(2), 3);
    EXPECT_EQ(grid.placeAt({2, 0}), 8);
    EXPECT_FALSE(grid.placeAt({2, 3}));
}

TEST(Grid, ACellOffTheGridHasNoPlaceButANearestOne) {
    const Grid grid(48, 4);
    for (const auto& [cell, nearest] : {std::pair{Cell{-1, 5}, 5},
                                        {{4, 0}, 36},
                                        {{1, -1}, 12},
                                        {{0, 12}, 11},
                                        {{INT_MAX, INT_MAX}, 47},
                                        {{INT_MIN, INT_MIN}, 0}}) {
        EXPECT_FALSE(grid.placeAt(cell));
        EXPECT_EQ(grid.nearestTo(cell), nearest);
    }
}

TEST(Grid, EveryPlaceHasItsOwnCell) {
    for (int places = 1; places <= 60; ++places) {
        for (int rows = 1; rows <= places; ++rows) {
            const Grid grid(places, rows);
            for (Place place = 0; place < places; ++place) {
                ASSERT_EQ(grid.placeAt(grid.cellOf(place)), place) << places << " in " << rows;
            }
        }
    }
}

TEST(Grid, FullDecksSuitFourRows) {
    EXPECT_EQ(Grid::suiting(52), Grid(52, 4));
    EXPECT_EQ(Grid::suiting(48), Grid(48, 4));
}

TEST(Grid, ASuitingGridIsNeverTallerThanWide) {
    for (int places = 4; places <= 208; places += 2) {
        const Grid grid = Grid::suiting(places);
        EXPECT_EQ(grid.places(), places);
        EXPECT_LE(grid.rows(), grid.columns()) << places;
    }
}

} // namespace
} // namespace cardmatch
