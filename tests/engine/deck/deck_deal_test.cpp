#include "deck_deal.h"
#include "sides.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <set>

namespace cardmatch {
namespace {

Pair words(const QString& first, const QString& second) {
    return {textSide(first), textSide(second)};
}

Deck numberedDeck(int size) {
    Deck deck;
    for (int number = 0; number < size; ++number) {
        deck.pairs.push_back(words(QString("a%1").arg(number), QString("b%1").arg(number)));
    }
    return deck;
}

TEST(DeckDeal, ANumberAlwaysGivesTheSameBoard) {
    const DeckDeal dealt = dealDeck(numberedDeck(10), 1, 3);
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

TEST(DeckDeal, SidesThatLookAlikeCountAsShared) {
    const Deck deck{.pairs = {words("2 + 2", "4"), words("1 + 3", "4"), words("bread", "pan"),
                              words("Pan", "sartén"), words("A", "a")}};
    EXPECT_EQ(largestBoard(deck), 3);
    EXPECT_THROW((void)dealDeck(deck, 1, 4), std::out_of_range);
}

TEST(DeckDeal, TheLargestBoardIsAlwaysFilledAndNeverSharesASide) {
    EXPECT_TRUE(rc::check([](const std::vector<std::pair<uint8_t, uint8_t>>& sides,
                             DealNumber number) {
        Deck deck = numberedDeck(2);
        for (const auto& [first, second] : sides) {
            deck.pairs.push_back(words(QString::number(first % 60), QString::number(second % 60)));
        }
        const DeckDeal dealt = dealDeck(deck, number, largestBoard(deck));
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
