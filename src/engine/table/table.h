#pragma once

#include "grid.h"

#include <span>
#include <vector>

namespace cardmatch {

/// Which picture a card shows. The deck gives the number its meaning.
using Face = int;

/// Two cards match when their keys are equal. The keys of a deal run from 0 with no gaps.
using MatchKey = int;

struct Card {
    Face face = 0;
    MatchKey key = 0;

    friend bool operator==(Card, Card) = default;
};

/// The two places of a guess, in the order they were turned.
struct Guess {
    Place first = 0;
    Place second = 0;

    friend bool operator==(Guess, Guess) = default;
};

/// Waiting takes the place of FaceDown where all cards lie face up: it shows, and is not picked.
enum class Status { FaceDown, Open, Matched, Empty, Waiting };

/// What can be seen at one place.
struct Spot {
    Status status = Status::FaceDown;
    std::optional<Card> card; ///< Unless it is face down or empty.

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// A player's position in the order of play, counted from 0.
using Seat = int;

/// How turns are taken.
struct Seating {
    static constexpr int mostSeats = 6;

    int seats = 1;
    bool matchEarnsTurn = true;
    Seat starter = 0;
    bool isTeam = false; ///< The pairs are everyone's.

    friend bool operator==(Seating, Seating) = default;
};

struct FoundPair {
    Guess places;
    Seat by = 0;

    [[nodiscard]] Place partnerOf(Place place) const {
        return places.first + places.second - place;
    }

    friend bool operator==(FoundPair, FoundPair) = default;
};

/// What everyone can see. It holds nothing about a face-down card, so nothing that reads it can
/// give one away.
struct Table {
    Grid grid;
    std::vector<Spot> spots; ///< By place.
    int guesses = 0;
    int matches = 0;

    Seating seating;
    Seat turn = 0;               ///< It passes when the next player may begin.
    std::vector<int> pairsWon;   ///< By seat.
    std::vector<int> cardsOfKey; ///< How many cards the deck has of each key: 2 or 4.
    std::vector<FoundPair> found;
    bool isFaceUp = false; ///< No card is ever hidden.

    /// By place, whether the back is that of a deck's second sides. Empty if all backs are alike.
    std::vector<bool> hasSecondBack;

    explicit Table(Grid arrangement, Seating players = {});

    [[nodiscard]] int pairs() const { return grid.places() / 2; }
    [[nodiscard]] bool isOver() const { return matches == pairs(); }
    [[nodiscard]] bool isFaceDown(Place place) const;
    [[nodiscard]] bool canBePicked(Place place) const;

    /// Whether it matters who has found a pair.
    [[nodiscard]] bool hasRivals() const { return seating.seats > 1 && !seating.isTeam; }
    [[nodiscard]] int pairsOf(Seat seat) const { return hasRivals() ? pairsWon.at(seat) : matches; }
    /// Whether it is that seat's turn or, once the game is over, it has won.
    [[nodiscard]] bool playsOrHasWon(Seat seat) const;

    /// The pair that lies or lay at a place, once it is found.
    [[nodiscard]] std::optional<FoundPair> foundAt(Place place) const;

    friend bool operator==(const Table&, const Table&) = default;
};

/// The seats with the most pairs, in order. More than one is a tie.
[[nodiscard]] std::vector<Seat> leadingSeats(std::span<const int> pairsWon);

} // namespace cardmatch
