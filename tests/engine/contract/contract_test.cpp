#include "cs215pgm3.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr int columns = 12;
constexpr int places = 48;

using Board = std::vector<std::string>;

Board readBoard() {
    Board board;
    for (int place = 0; place < places; ++place) {
        std::array<char, 3> code{};
        getCard(place / columns, place % columns, code.data());
        board.emplace_back(code.data());
    }
    return board;
}

std::map<std::string, std::vector<int>> placesByCard(const Board& board = readBoard()) {
    std::map<std::string, std::vector<int>> found;
    for (int place = 0; place < places; ++place) {
        found[board[place]].push_back(place);
    }
    return found;
}

std::vector<int> matchedPlaces() {
    std::vector<int> matched;
    for (int place = 0; place < places; ++place) {
        if (isCardMatched(place / columns, place % columns)) {
            matched.push_back(place);
        }
    }
    return matched;
}

void match(int first, int second) {
    matchTwoCards(first / columns, first % columns, second / columns, second % columns);
}

void expectPinochleDeck(const Board& board) {
    const auto cards = placesByCard(board);
    EXPECT_EQ(cards.size(), 24U);
    EXPECT_THAT(cards,
                Each(testing::Pair(testing::MatchesRegex("[CDHS][9TJQKA]"), testing::SizeIs(2))));
}

// Read before main(), so before any shuffleCards().
const Board firstBoard = readBoard();

class Contract : public testing::Test {
protected:
    void SetUp() override { shuffleCards(); }
};

TEST_F(Contract, ThereIsABoardBeforeTheFirstShuffle) {
    expectPinochleDeck(firstBoard);
}

TEST_F(Contract, GetCardWritesTwoCharactersAndANul) {
    std::array buffer{'x', 'x', 'x', 'x', 'x'};
    getCard(3, 11, &buffer[1]);
    const std::string code = readBoard().back();
    EXPECT_THAT(buffer, ElementsAre('x', code[0], code[1], '\0', 'x'));
}

TEST_F(Contract, ShuffleDealsAnotherOrderAndClearsMatches) {
    const Board before = readBoard();
    const auto pair = placesByCard().at("SA");
    match(pair[0], pair[1]);
    shuffleCards();
    EXPECT_NE(readBoard(), before);
    expectPinochleDeck(readBoard());
    EXPECT_THAT(matchedPlaces(), IsEmpty());
}

TEST_F(Contract, AMatchMarksItsTwoPlacesAndKeepsTheCards) {
    const Board before = readBoard();
    const auto pair = placesByCard().at("HT");
    match(pair[1], pair[0]);
    EXPECT_EQ(matchedPlaces(), pair);
    EXPECT_EQ(readBoard(), before);
}

TEST_F(Contract, NoMissMatchesAndNoPlaceMatchesItself) {
    const Board board = readBoard();
    for (int first = 0; first < places; ++first) {
        for (int second = 0; second < places; ++second) {
            if (first == second || board[first] != board[second]) {
                match(first, second);
            }
        }
    }
    EXPECT_THAT(matchedPlaces(), IsEmpty());
    EXPECT_EQ(readBoard(), board);
}

TEST_F(Contract, ACallThatMatchesNothingLeavesNoCardHalfPlayed) {
    const auto cards = placesByCard();
    const auto& aces = cards.at("SA");
    const auto& nines = cards.at("C9");
    match(aces[0], aces[1]);
    for (const auto& [first, second] : {std::pair{aces[0], aces[1]},
                                        {aces[0], nines[0]},
                                        {nines[1], aces[1]},
                                        {nines[0], nines[0]},
                                        {nines[1], cards.at("D9")[0]}}) {
        match(first, second);
        EXPECT_EQ(matchedPlaces(), aces);
    }
    match(nines[0], nines[1]);
    EXPECT_THAT(matchedPlaces(),
                testing::UnorderedElementsAre(aces[0], aces[1], nines[0], nines[1]));
}

TEST_F(Contract, TheGameIsOverFromTheLastPairUntilTheNextShuffle) {
    for (const auto& [code, pair] : placesByCard()) {
        EXPECT_FALSE(isGameOver());
        match(pair[0], pair[1]);
        match(pair[0], pair[1]);
    }
    EXPECT_TRUE(isGameOver());
    shuffleCards();
    EXPECT_FALSE(isGameOver());
}

TEST_F(Contract, APlaceOffTheBoardThrowsAndChangesNothing) {
    using Position = std::pair<int, int>;
    const auto pair = placesByCard().at("DJ");
    const Position good{pair[0] / columns, pair[0] % columns};
    for (const Position& bad : {Position{-1, 0},
                                {4, 0},
                                {0, -1},
                                {0, 12},
                                {1, -1},
                                {INT_MAX, INT_MAX},
                                {INT_MIN, INT_MIN}}) {
        std::array buffer{'x', 'x', 'x'};
        EXPECT_THROW(getCard(bad.first, bad.second, buffer.data()), std::out_of_range);
        EXPECT_THAT(buffer, Each('x'));
        EXPECT_THROW(isCardMatched(bad.first, bad.second), std::out_of_range);
        EXPECT_THROW(matchTwoCards(bad.first, bad.second, good.first, good.second),
                     std::out_of_range);
        EXPECT_THROW(matchTwoCards(good.first, good.second, bad.first, bad.second),
                     std::out_of_range);
    }
    match(pair[0], pair[1]);
    EXPECT_EQ(matchedPlaces(), pair);
}

TEST_F(Contract, ErrorsNameTheCauseAndTheRemedy) {
    EXPECT_THAT(
        [] { isCardMatched(4, 2); },
        testing::ThrowsMessage<std::out_of_range>(testing::StrEq(
            "isCardMatched: row 4, column 2 is off the board; rows are 0-3 and columns 0-11")));
    EXPECT_THAT([] { getCard(0, 0, nullptr); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("is null")));
}

} // namespace
