#pragma once

#include "deal.h"
#include "event.h"

namespace cardmatch {

/// The rules of Concentration over one deal. It knows nothing of time. On a grid with halves all
/// cards lie face up too, and a guess is one card of each half.
class Game {
public:
    explicit Game(Deal deal, Seating seating = {}, bool isFaceUp = false);

    [[nodiscard]] const Table& table() const { return table_; }

    /// The hidden cards. Not for anything that plays, paints or speaks.
    [[nodiscard]] const Deal& deal() const { return deal_; }

    /// The miss that is showing. No card turns until it is turned back.
    [[nodiscard]] std::optional<Guess> miss() const { return miss_; }

    [[nodiscard]] bool showsAll() const { return showsAll_; }
    [[nodiscard]] bool canFlip(Place place) const;

    /// Whether flipping there takes the place of the guess's first card, which is in the same half.
    [[nodiscard]] bool replacesFirst(Place place) const;

    /// Takes back the first card of a guess, where all lie face up.
    Events putBack();

    /// Lets the backs tell the even faces from the odd ones, or makes them all alike.
    void setBacksDiffer(bool differ);

    /// Shows the same places, in the same order, in so many rows.
    void arrange(int rows) { table_.grid = table_.grid.withRows(rows); }

    /// Turns a card up. Without canFlip() nothing happens.
    Events flip(Place place);

    /// Passes the turn while the miss is still showing, if it has not passed yet.
    Events endTurn();

    /// Turns the miss face down, if one is showing, and ends its turn.
    Events turnBack();

    /// Takes a matched pair off the table.
    Events remove(Guess pair);
    /// Every pair that was removed lies there again.
    void bringBack();

    /// Opens every card for a look before the first guess, and closes them again.
    void showAll();
    Events hideAll();

private:
    [[nodiscard]] Spot atRest(Place place) const;
    void settle(Guess guess, Events& events);
    void passTurn(Events& events);

    Deal deal_;
    Table table_;
    std::optional<Place> first_;
    std::optional<Guess> miss_;
    bool missHoldsTurn_ = false;
    bool showsAll_ = false;
};

} // namespace cardmatch
