#include "card_deck.h"

#include "portable_random.h"

#include <ranges>
#include <stdexcept>

CardDeck CardDeck::standard() {
    using enum PlayingCard::Suit;
    std::vector<PlayingCard> cards;
    for (const auto rank : std::views::reverse(PlayingCard::ranks)) {
        for (const auto suit : {Clubs, Spades, Diamonds, Hearts}) {
            cards.emplace_back(rank, suit);
        }
    }
    return CardDeck(std::move(cards));
}

CardDeck CardDeck::pinochle() {
    constexpr std::size_t aceDownToNine = 6;
    return standard().top(aceDownToNine * PlayingCard::suits.size()).doubled();
}

void CardDeck::shuffle() {
    cardmatch::Random::unpredictable().shuffle(cards_);
}

void CardDeck::shuffle(std::uint32_t dealNumber) {
    cardmatch::Random(dealNumber).shuffle(cards_);
}

PlayingCard CardDeck::draw() {
    const PlayingCard card = at(0);
    cards_.erase(cards_.begin());
    return card;
}

const PlayingCard& CardDeck::at(std::size_t index) const {
    if (index >= size()) {
        throw std::out_of_range("CardDeck: no card at index " + std::to_string(index) +
                                " in a deck of " + std::to_string(size()));
    }
    return cards_[index];
}

CardDeck CardDeck::doubled() const {
    std::vector<PlayingCard> cards;
    for (const PlayingCard card : cards_) {
        cards.insert(cards.end(), 2, card);
    }
    return CardDeck(std::move(cards));
}

CardDeck CardDeck::top(std::size_t count) const {
    if (count > size()) {
        throw std::out_of_range("CardDeck: cannot take " + std::to_string(count) +
                                " cards from a deck of " + std::to_string(size()));
    }
    return CardDeck({begin(), begin() + static_cast<std::ptrdiff_t>(count)});
}
