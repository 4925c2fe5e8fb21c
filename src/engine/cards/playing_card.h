#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

/// One card of a French-suited deck. A value: two cards of one rank and suit are equal.
class PlayingCard {
public:
    enum class Suit { Clubs, Diamonds, Hearts, Spades };
    enum class Rank {
        Two = 2,
        Three,
        Four,
        Five,
        Six,
        Seven,
        Eight,
        Nine,
        Ten,
        Jack,
        Queen,
        King,
        Ace
    };

    static constexpr std::array suits{Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades};
    static constexpr std::array ranks{Rank::Two,   Rank::Three, Rank::Four, Rank::Five, Rank::Six,
                                      Rank::Seven, Rank::Eight, Rank::Nine, Rank::Ten,  Rank::Jack,
                                      Rank::Queen, Rank::King,  Rank::Ace};

    /// Throws std::invalid_argument if either is not one of the named values.
    PlayingCard(Rank rank, Suit suit);

    /// The card with this code(), or nothing if there is none.
    [[nodiscard]] static std::optional<PlayingCard> fromCode(std::string_view code);

    [[nodiscard]] Rank rank() const { return rank_; }
    [[nodiscard]] Suit suit() const { return suit_; }
    [[nodiscard]] bool isRed() const { return suit_ == Suit::Diamonds || suit_ == Suit::Hearts; }

    /// Two characters: the suit (C D H S), then the rank (2-9 T J Q K A), as in "HT".
    [[nodiscard]] std::string code() const;

    /// Orders by suit, then by rank.
    friend std::strong_ordering operator<=>(const PlayingCard&, const PlayingCard&) = default;

private:
    Suit suit_;
    Rank rank_;
};
