// The Pinochle game in a terminal, on nothing but the five functions of cs215pgm3.h.

#include <cs215pgm3.h>

#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace {

constexpr int rows = 4;
constexpr int columns = 12;

/// Counted from 0, as the library does. The player counts from 1.
struct Position {
    int row = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
};

/// The cards turned up in the guess under way.
using OpenCards = std::vector<Position>;

bool isOpen(Position position, const OpenCards& open) {
    return std::ranges::find(open, position) != open.end();
}

std::string cardAt(Position position) {
    std::array<char, 3> code{};
    getCard(position.row, position.column, code.data());
    return code.data();
}

std::string appearance(Position position, const OpenCards& open) {
    if (isOpen(position, open)) {
        return cardAt(position);
    }
    return isCardMatched(position.row, position.column) ? "" : "##";
}

void printBoard(const OpenCards& open) {
    std::cout << "\n ";
    for (int column = 0; column < columns; ++column) {
        std::cout << std::setw(4) << column + 1;
    }
    for (int row = 0; row < rows; ++row) {
        std::cout << '\n' << row + 1;
        for (int column = 0; column < columns; ++column) {
            std::cout << std::setw(4) << appearance({row, column}, open);
        }
    }
    std::cout << "\n\n";
}

std::optional<Position> parsePosition(std::string line) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream words(line);
    int row = 0;
    int column = 0;
    std::string extra;
    if (!(words >> row >> column) || words >> extra || row < 1 || row > rows || column < 1 ||
        column > columns) {
        return std::nullopt;
    }
    return Position{row - 1, column - 1};
}

/// Asks until the player names a face-down card. Nothing if they quit or the input ends.
std::optional<Position> askForCard(const OpenCards& open) {
    std::string line;
    while (std::cout << (open.empty() ? "First" : "Second") << " card: " &&
           std::getline(std::cin, line) && line != "q") {
        const auto position = parsePosition(line);
        if (!position) {
            std::cout << "Type a row (1-4) and a column (1-12), such as 2 7, or q to quit.\n";
        } else if (isCardMatched(position->row, position->column)) {
            std::cout << "That card has left the table.\n";
        } else if (isOpen(*position, open)) {
            std::cout << "That card is already face up.\n";
        } else {
            return position;
        }
    }
    return std::nullopt;
}

/// False if the player stopped before turning two cards.
bool playGuess() {
    OpenCards open;
    while (open.size() < 2) {
        const auto position = askForCard(open);
        if (!position) {
            return false;
        }
        open.push_back(*position);
        printBoard(open);
        std::cout << "You turned " << cardAt(*position) << ".\n";
    }
    matchTwoCards(open[0].row, open[0].column, open[1].row, open[1].column);
    std::cout << (isCardMatched(open[0].row, open[0].column) ? "A match!\n" : "No match.\n");
    return true;
}

} // namespace

int main() {
    std::cout << "Find the 24 pairs of identical cards. Type a row and a column, or q to quit.\n";
    shuffleCards();
    printBoard({});
    int guesses = 0;
    while (!isGameOver()) {
        if (!playGuess()) {
            std::cout << "\nGoodbye.\n";
            return 0;
        }
        ++guesses;
    }
    std::cout << "You won in " << guesses << " guesses.\n";
}
