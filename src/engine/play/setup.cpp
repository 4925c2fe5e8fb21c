#include "setup.h"

#include <algorithm>

namespace cardmatch {

std::vector<Color> colorsOf(std::span<const Player> players) {
    using enum Color;
    // Green would be lost on the felt, and beside red for many eyes.
    std::vector unused{Orange, Blue, Pink, Teal, Purple, Brown, Red, Green};
    std::erase_if(unused, [&](Color color) {
        return std::ranges::count(players, color, &Player::color) > 0;
    });
    std::vector<Color> colors;
    auto next = unused.begin();
    for (const Player& player : players) {
        colors.push_back(player.color ? *player.color : *next++);
    }
    return colors;
}

Color nextColor(std::span<const Player> players, Seat seat) {
    Color color = colorsOf(players).at(seat);
    do {
        color = static_cast<Color>((static_cast<int>(color) + 1) % numberOfColors);
    } while (std::ranges::count(players, color, &Player::color) > 0);
    return color;
}

bool Setup::isHelped() const {
    return isFaceUp || std::ranges::any_of(players, &Player::hasHelper);
}

int Setup::pairCount() const {
    return practice.empty() ? pairs.value_or(source.usualPairs())
                            : static_cast<int>(practice.size());
}

Board Setup::board() const {
    return {source.key(), source.gameName(), source.title(), pairCount(),
            source.isUsualSize(pairCount())};
}

Setup Setup::reshuffled() const {
    Setup next = *this;
    next.practice.clear();
    next.isRound = false;
    if (pairs > source.mostPairs()) { // The deck has lost pairs since this game was dealt.
        next.pairs = source.mostPairs();
    }
    while (next.dealNumber == dealNumber) {
        next.dealNumber = randomDealNumber();
    }
    return next;
}

Setup Setup::rematch() const {
    Setup next = reshuffled();
    next.starter = (starter + 1) % seating().seats;
    return next;
}

Setup Setup::withPlayersOf(const Setup& other) const {
    Setup next = *this;
    next.players = other.players;
    next.matchEarnsTurn = other.matchEarnsTurn;
    next.starter = other.starter;
    next.isFaceUp = other.isFaceUp;
    next.isTeam = other.isTeam;
    return next;
}

Setup dailyDeal(Day day) {
    const auto year = static_cast<unsigned>(static_cast<int>(day.year()));
    return {.dealNumber = (year * 100 + static_cast<unsigned>(day.month())) * 100 +
                          static_cast<unsigned>(day.day())};
}

std::optional<Day> dayOf(const Setup& setup) {
    const DealNumber number = setup.dealNumber;
    const DealNumber year = number / 10000;
    // One century only, so that hardly any random deal passes for a date.
    if (year / 100 != 20 || !setup.isSolo() || setup.isFaceUp ||
        setup.board().key() != Setup().board().key()) {
        return std::nullopt;
    }
    const Day day{std::chrono::year(static_cast<int>(year)), std::chrono::month(number / 100 % 100),
                  std::chrono::day(number % 100)};
    return day.ok() ? std::optional(day) : std::nullopt;
}

} // namespace cardmatch
