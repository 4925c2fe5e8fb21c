#pragma once

#include "card_source.h"
#include "colors.h"
#include "level.h"

#include <chrono>

namespace cardmatch {

struct Player {
    static constexpr int longestName = 24; ///< In characters.

    std::optional<Level> computer; ///< Without it, a person.
    std::string name;              ///< UTF-8. Empty for the usual one.
    bool hasHelper = false;
    std::optional<Color> color;

    friend bool operator==(const Player&, const Player&) = default;
};

/// A source and a size, without the cards. It is what records are kept for.
struct Board {
    std::string sourceKey;
    std::string gameName;
    std::string deckTitle;
    int pairs = 0;
    bool isUsualSize = false;

    /// Untranslated: the name of the game, or the title of the deck.
    [[nodiscard]] std::string label() const { return findRules(gameName) ? gameName : deckTitle; }

    [[nodiscard]] std::string key() const { return sourceKey + '/' + std::to_string(pairs); }
};

/// One person, playing alone.
[[nodiscard]] inline bool isSolo(std::span<const Player> players) {
    return players.size() == 1 && !players.front().computer;
}

/// By seat. Whoever has chosen none gets one that nobody else has.
[[nodiscard]] std::vector<Color> colorsOf(std::span<const Player> players);

/// The color after that seat's, among those that nobody else has chosen.
[[nodiscard]] Color nextColor(std::span<const Player> players, Seat seat);

/// What is chosen before a game starts.
struct Setup {
    CardSource source;
    std::optional<int> pairs; ///< From fewestPairs to the source's most. Without it, its usual.
    DealNumber dealNumber = 1;
    std::vector<Player> players{Player{}}; ///< By seat: one to Seating::mostSeats.
    bool matchEarnsTurn = true;
    Seat starter = 0;

    /// Pairs of the deck that take the place of a fresh sample, for this game only.
    std::vector<Pair> practice;
    bool isRound = false; ///< Of learning: those pairs lie face up.
    bool isFaceUp = false;
    bool isTeam = false; ///< Then the turn passes after every guess, so that all take part.

    [[nodiscard]] Seating seating() const {
        const bool areAllies = isTeam && players.size() > 1;
        return {static_cast<int>(players.size()), matchEarnsTurn && !areAllies, starter, areAllies};
    }

    [[nodiscard]] bool isSolo() const { return cardmatch::isSolo(players); }
    [[nodiscard]] bool showsSeats() const { return !isSolo() || players.front().hasHelper; }
    [[nodiscard]] bool isComputer(Seat seat) const { return players.at(seat).computer.has_value(); }
    /// Whether Pace::showsNumbers and Pace::backsDiffer apply: not to playing cards alone.
    [[nodiscard]] bool mayBeForClass() const {
        return players.size() > 1 || source.deck() != nullptr;
    }
    /// Whether a player is shown more than the flips from the start.
    [[nodiscard]] bool isHelped() const;
    [[nodiscard]] int pairCount() const;
    [[nodiscard]] Board board() const;

    /// The same game with another shuffle.
    [[nodiscard]] Setup reshuffled() const;

    /// Another shuffle, in which the next player starts.
    [[nodiscard]] Setup rematch() const;

    /// This board and deal, played by the players of `other` in their way.
    [[nodiscard]] Setup withPlayersOf(const Setup& other) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// A date where the player is.
using Day = std::chrono::year_month_day;

/// The same for everyone: all of Classic, alone, with the date as its number, such as 20270131.
[[nodiscard]] Setup dailyDeal(Day day);

/// The day whose deal this is, however it was started.
[[nodiscard]] std::optional<Day> dayOf(const Setup& setup);

} // namespace cardmatch
