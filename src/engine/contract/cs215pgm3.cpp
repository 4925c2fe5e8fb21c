#include "cs215pgm3.h"

#include "game.h"

#include <stdexcept>

namespace {

using cardmatch::Game;
using cardmatch::Place;

Game shuffledGame() {
    CardDeck deck = cardmatch::pinochleRules().deck;
    deck.shuffle();
    return Game(layOut(deck, cardmatch::pinochleRules()));
}

// Made on first use, so that a caller's own static initializers find a valid board.
Game& theGame() {
    static Game game = shuffledGame();
    return game;
}

Place checkedPlace(const char* function, int row, int column) {
    const cardmatch::Grid& grid = theGame().table().grid;
    if (const auto place = grid.placeAt({row, column})) {
        return *place;
    }
    using std::to_string;
    throw std::out_of_range(std::string(function) + ": row " + to_string(row) + ", column " +
                            to_string(column) + " is off the board; rows are 0-" +
                            to_string(grid.rows() - 1) + " and columns 0-" +
                            to_string(grid.columns() - 1));
}

} // namespace

void getCard(int row, int column, char cardString[]) { // NOLINT(modernize-avoid-c-arrays)
    const Place place = checkedPlace("getCard", row, column);
    if (cardString == nullptr) {
        throw std::invalid_argument("getCard: cardString is null; pass room for three chars");
    }
    const std::string code = cardmatch::playingCardOf(theGame().deal().cards[place].face).code();
    cardString[code.copy(cardString, code.size())] = '\0';
}

void shuffleCards() {
    theGame() = shuffledGame();
}

void matchTwoCards(int row1, int column1, int row2, int column2) {
    const Place first = checkedPlace("matchTwoCards", row1, column1);
    const Place second = checkedPlace("matchTwoCards", row2, column2);
    Game& game = theGame();
    if (first != second && game.canFlip(first) && game.canFlip(second)) {
        game.flip(first);
        game.flip(second);
        game.turnBack();
    }
}

bool isCardMatched(int row, int column) {
    const Place place = checkedPlace("isCardMatched", row, column);
    return theGame().table().spots[place].status == cardmatch::Status::Matched;
}

bool isGameOver() {
    return theGame().table().isOver();
}
