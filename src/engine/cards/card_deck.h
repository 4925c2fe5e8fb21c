#pragma once

#include "playing_card.h"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

/// An ordered pile of playing cards. Index 0 is the top.
class CardDeck {
public:
    CardDeck() = default;
    explicit CardDeck(std::vector<PlayingCard> cards) : cards_(std::move(cards)) {}

    /// 52 cards: the aces, then the kings, down to the twos; each rank as C, S, D, H.
    [[nodiscard]] static CardDeck standard();

    /// 48 cards: the aces, then the kings, down to the nines; each rank as C, C, S, S, D, D, H, H.
    [[nodiscard]] static CardDeck pinochle();

    /// Puts the cards in a fair random order that differs from run to run.
    void shuffle();

    /// Reorders the cards in the way that this number always gives, on every system.
    void shuffle(std::uint32_t dealNumber);

    /// Removes the top card and returns it. Throws std::out_of_range if the deck is empty.
    PlayingCard draw();

    /// Throws std::out_of_range unless index < size().
    [[nodiscard]] const PlayingCard& at(std::size_t index) const;

    [[nodiscard]] std::size_t size() const { return cards_.size(); }
    [[nodiscard]] bool empty() const { return cards_.empty(); }
    [[nodiscard]] auto begin() const { return cards_.begin(); }
    [[nodiscard]] auto end() const { return cards_.end(); }

    /// The same deck with every card followed by a copy of itself.
    [[nodiscard]] CardDeck doubled() const;

    /// The top cards as a deck. Throws std::out_of_range if count > size().
    [[nodiscard]] CardDeck top(std::size_t count) const;

    friend bool operator==(const CardDeck&, const CardDeck&) = default;

private:
    std::vector<PlayingCard> cards_;
};
