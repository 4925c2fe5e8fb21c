#include "enlargement.h"
#include "game.h"

#include <gtest/gtest.h>

#include <set>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;
using Places = std::vector<Place>;

/// A card matches the one half a board further on.
Game gameOn(const Grid& grid) {
    Deal deal{grid};
    for (Place place = 0; place < grid.places(); ++place) {
        deal.cards.push_back({place, place % (grid.places() / 2)});
    }
    return Game(deal);
}

class Guessing : public testing::Test {
protected:
    void flip(Place place, Time now = {}) {
        game.flip(place);
        guess.follow(game.table(), now);
    }

    Game game = gameOn(Grid(6, 2));
    ShownGuess guess{game.table()};
};

TEST_F(Guessing, AMissShowsInItsOrderUntilItIsTurnedBack) {
    flip(4);
    flip(0);
    guess.follow(game.table(), 1h);
    EXPECT_EQ(guess.places(), Places({4, 0}));
    EXPECT_FALSE(guess.end());
    game.turnBack();
    guess.follow(game.table(), 1h);
    EXPECT_EQ(guess.places(), Places());
}

TEST_F(Guessing, AMatchShowsForTwoSeconds) {
    flip(3);
    flip(0, 5s);
    guess.follow(game.table(), 6999ms);
    EXPECT_EQ(guess.places(), Places({3, 0}));
    EXPECT_EQ(guess.end(), 7s);
    guess.follow(game.table(), 7s);
    EXPECT_EQ(guess.places(), Places());
    EXPECT_FALSE(guess.end());
}

TEST_F(Guessing, AMatchGivesWayToTheNextCard) {
    flip(0);
    flip(3);
    flip(1);
    EXPECT_EQ(guess.places(), Places({1}));
    EXPECT_FALSE(guess.end());
}

TEST_F(Guessing, AMatchThatLeavesOrWinsIsGone) {
    flip(0);
    flip(3);
    game.remove({0, 3});
    guess.follow(game.table(), {});
    EXPECT_EQ(guess.places(), Places());
    for (const Place place : {1, 4, 2, 5}) {
        flip(place);
    }
    EXPECT_EQ(guess.places(), Places());
}

TEST_F(Guessing, AContinuedGameShowsOnlyItsOpenCard) {
    flip(0);
    flip(3);
    EXPECT_EQ(ShownGuess(game.table()).places(), Places());
    flip(2);
    EXPECT_EQ(ShownGuess(game.table()).places(), Places({2}));
}

TEST_F(Guessing, AFirstLookIsNoGuess) {
    game.showAll();
    EXPECT_EQ(ShownGuess(game.table()).places(), Places());
}

constexpr Viewport projector{{1000, 700}, deckCardShape};
constexpr Box calloutSize{0, 0, 300, 150};

TEST(Callouts, LieByTheirCardsAndHideNeitherCardNorEachOther) {
    const Grid grid(48, 6);
    const Box board{0, 0, projector.area.width, projector.area.height};
    const std::set<Place> atCorners{0, 1, 6, 7, 40, 41, 46, 47};
    for (Place first = 0; first < grid.places(); ++first) {
        for (Place second = 0; second < grid.places(); ++second) {
            if (first == second) {
                continue;
            }
            SCOPED_TRACE(testing::Message() << first << " and " << second);
            Game game = gameOn(grid);
            ShownGuess guess;
            for (const Place place : {first, second}) {
                game.flip(place);
                guess.follow(game.table(), {});
            }
            const auto callouts = placeCallouts({{first, calloutSize}, {second, calloutSize}}, {},
                                                guess.inSight(second, {}), game.table(), projector);
            ASSERT_EQ(callouts[0].box.overlapWith(callouts[1].box), 0);
            for (const auto& [place, box, card] : callouts) {
                ASSERT_EQ(box.overlapWith(board), box.width * box.height);
                ASSERT_EQ(box.overlapWith(callouts[0].card) + box.overlapWith(callouts[1].card), 0);
                const bool touches =
                    box.overlapWith(card.withSize({card.width + 2, card.height + 2})) > 0;
                ASSERT_TRUE(touches || atCorners.contains(place));
            }
        }
    }
}

TEST(Callouts, KeepOffTheCardThatIsPointedAt) {
    const Grid grid(48, 6);
    const Layout layout = Layout::of(grid, projector);
    Game game = gameOn(grid);
    game.flip(19);
    for (Place pointedAt = 0; pointedAt < grid.places(); ++pointedAt) {
        const auto callouts =
            placeCallouts({{19, calloutSize}}, {}, ShownGuess(game.table()).inSight(19, pointedAt),
                          game.table(), projector);
        const Box card = layout.slotOf(pointedAt, grid, projector.area).withSize(layout.card);
        EXPECT_EQ(callouts[0].box.overlapWith(card), 0) << pointedAt;
    }
}

TEST(Callouts, StayWhereTheyAreUntilTheKeyboardComes) {
    const Grid grid(48, 6);
    const Layout layout = Layout::of(grid, projector);
    Game game = gameOn(grid);
    game.flip(19);
    const ShownGuess guess(game.table());
    std::vector<Callout> before =
        placeCallouts({{19, calloutSize}}, {}, {19}, game.table(), projector);
    int moves = 0;
    for (Place cursor = 0; cursor < grid.places(); ++cursor) {
        const auto now = placeCallouts({{19, calloutSize}}, before, guess.inSight(cursor, {}),
                                       game.table(), projector);
        const Box card = layout.slotOf(cursor, grid, projector.area).withSize(layout.card);
        EXPECT_EQ(now[0].box.overlapWith(card), 0) << cursor;
        EXPECT_EQ(now == before, before[0].box.overlapWith(card) == 0) << cursor;
        moves += now == before ? 0 : 1;
        before = now;
    }
    EXPECT_GT(moves, 0);
}

TEST(Callouts, KeepToTheirHalfOfARound) {
    const Grid grid = Grid::inHalves(24, 4);
    for (Place place = 0; place < grid.places(); ++place) {
        Game game = gameOn(grid);
        game.flip(place);
        const Box box =
            placeCallouts({{place, calloutSize}}, {}, {place}, game.table(), projector).front().box;
        EXPECT_TRUE(place < 12 ? box.bottom() <= 350 : box.y >= 350) << place;
    }
}

} // namespace

} // namespace cardmatch
