#include "card_deck.h"
#include "playing_card.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace {

using Rank = PlayingCard::Rank;
using Suit = PlayingCard::Suit;

TEST(PlayingCard, ItsCodeIsSuitThenRank) {
    EXPECT_EQ(PlayingCard(Rank::Two, Suit::Spades).code(), "S2");
    EXPECT_EQ(PlayingCard(Rank::Ten, Suit::Hearts).code(), "HT");
    EXPECT_EQ(PlayingCard(Rank::Jack, Suit::Diamonds).code(), "DJ");
    EXPECT_EQ(PlayingCard(Rank::Ace, Suit::Clubs).code(), "CA");
}

TEST(PlayingCard, EveryCodeReadsBack) {
    for (const PlayingCard card : CardDeck::standard()) {
        EXPECT_EQ(PlayingCard::fromCode(card.code()), card);
    }
}

TEST(PlayingCard, OtherTextIsNoCode) {
    for (const char* text : {"", "S", "S1", "S10", "AS", "sa", "XA", "SA "}) {
        EXPECT_FALSE(PlayingCard::fromCode(text)) << text;
    }
}

TEST(PlayingCard, DiamondsAndHeartsAreRed) {
    for (const PlayingCard card : CardDeck::standard()) {
        EXPECT_EQ(card.isRed(), card.code().starts_with('D') || card.code().starts_with('H'));
    }
}

TEST(PlayingCard, OrdersBySuitThenRank) {
    EXPECT_LT(PlayingCard(Rank::Ace, Suit::Clubs), PlayingCard(Rank::Two, Suit::Diamonds));
    EXPECT_LT(PlayingCard(Rank::King, Suit::Clubs), PlayingCard(Rank::Ace, Suit::Clubs));
}

TEST(PlayingCard, RefusesARankOrSuitWithNoName) {
    EXPECT_THROW(PlayingCard(Rank{1}, Suit::Clubs), std::invalid_argument);
    EXPECT_THROW(PlayingCard(Rank{15}, Suit::Clubs), std::invalid_argument);
    EXPECT_THROW(PlayingCard(Rank::Ace, Suit{-1}), std::invalid_argument);
    EXPECT_THROW(PlayingCard(Rank::Ace, Suit{4}), std::invalid_argument);
}

TEST(CardDeck, TheStandardDeckHas52DifferentCards) {
    const CardDeck deck = CardDeck::standard();
    EXPECT_EQ(deck.size(), 52U);
    EXPECT_EQ(std::set(deck.begin(), deck.end()).size(), 52U);
}

TEST(CardDeck, ThePinochleDeckHasTwoEachOfNineToAce) {
    const CardDeck deck = CardDeck::pinochle();
    for (const PlayingCard card : CardDeck::standard()) {
        EXPECT_EQ(std::ranges::count(deck, card), card.rank() >= Rank::Nine ? 2 : 0) << card.code();
    }
}

TEST(CardDeck, DrawsFromTheTopUntilItIsEmpty) {
    CardDeck deck = CardDeck::standard().top(2);
    EXPECT_EQ(deck.draw().code(), "CA");
    EXPECT_EQ(deck.draw().code(), "SA");
    EXPECT_TRUE(deck.empty());
    EXPECT_THROW(deck.draw(), std::out_of_range);
}

TEST(CardDeck, RefusesToReachPastItsLastCard) {
    const CardDeck deck = CardDeck::standard();
    EXPECT_EQ(deck.at(51).code(), "H2");
    EXPECT_EQ(deck.top(52), deck);
    EXPECT_THROW(static_cast<void>(deck.at(52)), std::out_of_range);
    EXPECT_THROW(static_cast<void>(deck.top(53)), std::out_of_range);
}

} // namespace
