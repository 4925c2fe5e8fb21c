#include "narration.h"

#include <gtest/gtest.h>

#include <array>

namespace cardmatch {
namespace {

class NarrationTest : public testing::Test {
protected:
    [[nodiscard]] Scene at(Place focus) const {
        return {table, [this](Face face) { return names.at(face); }, focus};
    }

    [[nodiscard]] std::string told(const Events& events, Place focus) const {
        return Narration::events(events, at(focus));
    }

    Texts names{"cat", "Katze", "50%1 off"};
    Table table{Grid(14, 2)};
    Card cat{0, 0};
    Card katze{1, 0};
    Card sale{2, 1};
};

TEST_F(NarrationTest, APlaceIsNamedOnlyAwayFromTheFocus) {
    EXPECT_EQ(told({Turned{8, cat}}, 8), "cat.");
    EXPECT_EQ(told({Turned{8, cat}}, 0), "Row 2, column 2, cat.");
}

TEST_F(NarrationTest, EventsAreToldInOrder) {
    EXPECT_EQ(told({Turned{1, sale}, Missed{{0, 1}}}, 1), "50%1 off. No match.");
    EXPECT_EQ(told({TurnedBack{{0, 1}}, Turned{2, cat}}, 2), "Turned back. cat.");
    table.matches = 1;
    EXPECT_EQ(told({Turned{1, katze}, Matched{{0, 1}}}, 1), "Katze. Match. Pairs left: 6.");
}

TEST_F(NarrationTest, APairLeavingIsToldOnlyToAPlayerWhoIsOnIt) {
    EXPECT_EQ(told({Removed{{0, 1}}}, 1), "The pair leaves the table.");
    EXPECT_EQ(told({Removed{{0, 1}}}, 2), "");
}

TEST_F(NarrationTest, AGuessMatchesByKeyNotByFace) {
    const std::array cards{Turned{0, cat}, Turned{7, katze}};
    EXPECT_EQ(Narration::guess(cards, at(0)),
              "Row 1, column 1, cat. Row 2, column 1, Katze. Match.");
}

TEST_F(NarrationTest, ARowTellsRunsOfHiddenCardsTogether) {
    table.spots[10] = {Status::Matched, sale};
    table.spots[11] = table.spots[12] = {Status::Empty};
    table.spots[13] = {Status::Open, cat};
    EXPECT_EQ(Narration::row(at(9)),
              "Row 2. Columns 1 to 3, face down. Column 4, 50%1 off, matched. "
              "Columns 5 to 6, empty. Column 7, cat.");
    EXPECT_EQ(Narration::row(at(6)), "Row 1. Columns 1 to 7, face down.");
}

TEST_F(NarrationTest, AShortRowEndsAtItsLastCard) {
    table = Table(Grid(10, 3));
    EXPECT_EQ(Narration::row(at(9)), "Row 3. Columns 1 to 3, face down.");
}

TEST_F(NarrationTest, AGameTakenUpAgainOpensWithItsScore) {
    table.guesses = 5;
    table.matches = 2;
    EXPECT_EQ(Narration::start({}, {}, at(0)),
              "The game goes on. 14 cards in 2 rows. Classic. Find two cards of the same rank. "
              "Guesses made: 5. Matches made: 2. "
              "Pairs left: 5.");
}

} // namespace
} // namespace cardmatch
