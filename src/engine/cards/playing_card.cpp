#include "playing_card.h"

#include <stdexcept>

namespace {

constexpr std::string_view suitLetters = "CDHS";
constexpr std::string_view rankLetters = "23456789TJQKA";

} // namespace

PlayingCard::PlayingCard(Rank rank, Suit suit) : suit_(suit), rank_(rank) {
    if (rank < ranks.front() || rank > ranks.back() || suit < suits.front() ||
        suit > suits.back()) {
        throw std::invalid_argument("PlayingCard: no card has this rank and suit");
    }
}

std::optional<PlayingCard> PlayingCard::fromCode(std::string_view code) {
    if (code.size() != 2) {
        return std::nullopt;
    }
    const auto suit = suitLetters.find(code[0]);
    const auto rank = rankLetters.find(code[1]);
    if (suit == std::string_view::npos || rank == std::string_view::npos) {
        return std::nullopt;
    }
    return PlayingCard(ranks.at(rank), suits.at(suit));
}

std::string PlayingCard::code() const {
    return {suitLetters[static_cast<int>(suit_)],
            rankLetters[static_cast<int>(rank_) - static_cast<int>(Rank::Two)]};
}
