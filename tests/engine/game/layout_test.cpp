#include "layout.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

constexpr CardShape playingCards{1.55, 1.55};

TEST(Layout, AWideRoomKeepsTheRowsOfTheDeal) {
    EXPECT_EQ(gridFor(Grid(52, 4), {{1280, 1000}, playingCards}), Grid(52, 4));
    EXPECT_EQ(gridFor(Grid(52, 4), {{3000, 200}, playingCards}), Grid(52, 4));
}

TEST(Layout, ClassicCardsAreLargeEnoughForAFingerOnAPhone) {
    const Viewport phone{{380, 620}, playingCards};
    EXPECT_GE(Layout::of(gridFor(Grid(52, 4), phone), phone).card.width, 44);
}

TEST(Layout, EveryBoardFitsEveryRoom) {
    for (int places = 4; places <= 104; places += 2) {
        for (const Extent area : {Extent{320, 400}, {560, 240}, {800, 1000}, {1920, 1000}}) {
            const Viewport room{area, places % 4 == 0 ? playingCards : deckCardShape};
            const Grid grid = gridFor(Grid::suiting(places), room);
            const Layout layout = Layout::of(grid, room);
            EXPECT_LE(layout.slot.width * grid.columns(), area.width);
            EXPECT_LE(layout.slot.height * grid.rows(), area.height);
            EXPECT_GT(layout.card.width, 15);
        }
    }
}

TEST(Cursor, KeepsItsColumnThroughAShortRow) {
    const Grid grid(10, 3); // Rows of 4, 3 and 3.
    const Cursor below = Cursor{3}.moved(grid, Cursor::Move::Down);
    EXPECT_EQ(below.place, 6);
    EXPECT_EQ(below.moved(grid, Cursor::Move::Up).place, 3);
    EXPECT_EQ(below.moved(grid, Cursor::Move::Left).moved(grid, Cursor::Move::Top).place, 1);
    EXPECT_EQ(below.moved(grid, Cursor::Move::Right).place, 6);
}

} // namespace

} // namespace cardmatch
