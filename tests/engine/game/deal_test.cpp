#include "deal.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

namespace cardmatch {
namespace {

std::string printed(const Deal& deal) {
    std::string text;
    for (Place place = 0; place < deal.grid.places(); ++place) {
        const Cell cell = deal.grid.cellOf(place);
        text += playingCardOf(deal.cards[place].face).code();
        text += cell.column + 1 == deal.grid.columnsIn(cell.row) ? '\n' : ' ';
    }
    return text;
}

template <typename Predicate>
void expectKeysAgreeWhen(const Rules& rules, Predicate shouldMatch) {
    const Deal deal = numberedDeal(rules, 5);
    for (const Card one : deal.cards) {
        for (const Card other : deal.cards) {
            ASSERT_EQ(one.key == other.key,
                      shouldMatch(playingCardOf(one.face), playingCardOf(other.face)));
        }
    }
}

// People share deal numbers, so these layouts are a promise. They come from a separate
// implementation of docs/reference/deals.md: if one fails, mend the code.
TEST(Deal, ClassicDealsNeverChange) {
    EXPECT_EQ(printed(numberedDeal(classicRules(), 1)), "SK SA C3 H4 S9 S2 C9 D9 D4 CK C2 H5 H7\n"
                                                        "HK DK S4 S8 H9 H8 C4 D6 SQ DT S3 DA HT\n"
                                                        "D3 HA DJ CQ H2 D2 HQ ST DQ SJ C7 CT S7\n"
                                                        "S5 S6 D8 H6 C5 CA D5 H3 C8 CJ D7 HJ C6\n");
    EXPECT_EQ(printed(numberedDeal(classicRules(), 4294967295)),
              "S7 H3 H7 C3 S4 H2 D2 D5 D3 DT CJ HQ C5\n"
              "HK C4 C2 S5 CA S2 DK H4 DA C7 SA HT S3\n"
              "D4 H8 SJ C8 CQ D9 HJ H6 S9 D8 H5 SQ D7\n"
              "HA C6 ST CT CK C9 DJ H9 S6 D6 SK S8 DQ\n");
}

TEST(Deal, PinochleDealsNeverChange) {
    EXPECT_EQ(printed(numberedDeal(pinochleRules(), 1)), "HK CT D9 DJ DJ CT ST HJ C9 CJ HQ H9\n"
                                                         "C9 SQ HT CJ HT CK HJ D9 HA SJ SA SK\n"
                                                         "ST SQ DK HK SK HQ DQ CA SJ CQ S9 DA\n"
                                                         "S9 SA DT H9 DK DQ CQ DA DT CA HA CK\n");
    EXPECT_EQ(printed(numberedDeal(pinochleRules(), 4294967295)),
              "CA DQ HK HQ DK CQ DT ST SQ SA H9 HA\n"
              "S9 S9 DJ D9 DT CQ SK CA SJ CK SA C9\n"
              "DA HJ SJ SK CT CJ CT HQ DA DJ CK ST\n"
              "HA DK SQ D9 HT DQ HJ CJ HT H9 C9 HK\n");
}

TEST(Deal, ClassicCardsMatchByRank) {
    expectKeysAgreeWhen(classicRules(), [](PlayingCard one, PlayingCard other) {
        return one.rank() == other.rank();
    });
}

TEST(Deal, PinochleCardsMatchByRankAndSuit) {
    expectKeysAgreeWhen(pinochleRules(), [](PlayingCard one, PlayingCard other) {
        return one.code() == other.code();
    });
}

TEST(Deal, EveryGameDealsItsWholeDeck) {
    for (const Rules& rules : allRules()) {
        std::vector<PlayingCard> dealt;
        for (const Card card : numberedDeal(rules, 9).cards) {
            dealt.push_back(playingCardOf(card.face));
        }
        EXPECT_TRUE(std::ranges::is_permutation(dealt, rules.deck)) << rules.name;
    }
}

TEST(Deal, KeysRunFromZeroAndComeInPairs) {
    for (const Rules& rules : allRules()) {
        std::map<MatchKey, int> counts;
        for (const Card card : numberedDeal(rules, 9).cards) {
            ++counts[card.key];
        }
        MatchKey next = 0;
        for (const auto& [key, count] : counts) {
            EXPECT_EQ(key, next++) << rules.name;
            EXPECT_EQ(count % 2, 0) << rules.name;
        }
    }
}

TEST(Deal, AKeySaysNothingAboutTheShuffle) {
    for (const Rules& rules : allRules()) {
        EXPECT_TRUE(
            std::ranges::is_permutation(numberedDeal(rules, 1).cards, numberedDeal(rules, 2).cards))
            << rules.name;
    }
}

TEST(Deal, FacesRunBySuitThenRank) {
    Face face = 0;
    for (const auto suit : PlayingCard::suits) {
        for (const auto rank : PlayingCard::ranks) {
            EXPECT_EQ(faceOf({rank, suit}), face);
            EXPECT_EQ(playingCardOf(face), PlayingCard(rank, suit));
            ++face;
        }
    }
}

TEST(Deal, RandomNumbersVaryAndAreNeverZero) {
    std::set<DealNumber> numbers;
    for (int round = 0; round < 20; ++round) {
        numbers.insert(randomDealNumber());
    }
    EXPECT_GT(numbers.size(), 15U);
    EXPECT_FALSE(numbers.contains(0));
}

TEST(Rules, AreFoundByTheirExactName) {
    for (const Rules& rules : allRules()) {
        EXPECT_EQ(findRules(rules.name), &rules);
    }
    EXPECT_EQ(findRules("classic"), &classicRules());
    EXPECT_EQ(findRules("pinochle"), &pinochleRules());
    EXPECT_EQ(findRules("poker"), nullptr);
    EXPECT_EQ(findRules(""), nullptr);
}

} // namespace
} // namespace cardmatch
