#include "deck_deal.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <set>

namespace cardmatch {
namespace {

Pair words(const std::string& first, const std::string& second) {
    return {Side::ofText(first, first), Side::ofText(second, second)};
}

Deck numberedDeck(int size) {
    Deck deck;
    for (int number = 0; number < size; ++number) {
        deck.pairs.push_back(words('a' + std::to_string(number), 'b' + std::to_string(number)));
    }
    return deck;
}

TEST(DeckDeal, ANumberAlwaysGivesTheSameBoard) {
    const Dealt dealt = dealDeck(numberedDeck(10), 1, 3);
    std::string board;
    for (const Card card : dealt.deal.cards) {
        board += sideOf(dealt.pairs, card.face).text + ' ';
    }
    EXPECT_EQ(board, "a1 b3 a7 b7 b1 a3 ");
}

TEST(DeckDeal, EveryPairOfALargeDeckIsDealtAboutAsOften) {
    const Deck deck = numberedDeck(100);
    std::map<std::string, int> times;
    for (DealNumber number = 1; number <= 1000; ++number) {
        for (const Pair& pair : dealDeck(deck, number, 12).pairs) {
            ++times[pair.first.text];
        }
    }
    ASSERT_EQ(times.size(), 100U);
    for (const auto& [text, count] : times) {
        EXPECT_NEAR(count, 120, 45) << text; // 4.4 standard deviations.
    }
}

TEST(DeckDeal, TheLargestBoardIsAlwaysFilledAndNeverSharesASide) {
    EXPECT_TRUE(rc::check([](const std::vector<std::pair<uint8_t, uint8_t>>& sides,
                             DealNumber number) {
        Deck deck = numberedDeck(2);
        for (const auto& [first, second] : sides) {
            deck.pairs.push_back(words(std::to_string(first % 60), std::to_string(second % 60)));
        }
        const Dealt dealt = dealDeck(deck, number, largestBoard(deck));
        RC_ASSERT(std::ssize(dealt.pairs) == largestBoard(deck));
        std::map<std::string, std::set<MatchKey>> keysOfText;
        for (const Card card : dealt.deal.cards) {
            keysOfText[sideOf(dealt.pairs, card.face).text].insert(card.key);
        }
        for (const auto& shown : keysOfText) {
            RC_ASSERT(shown.second.size() == 1U);
        }
    }));
}

} // namespace
} // namespace cardmatch
