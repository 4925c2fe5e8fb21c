#include "replay.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

/// Four pairs, A to D, whose cards lie in order: places 0 and 1 are A, 2 and 3 are B, and so on.
Record gameOfLetters(std::initializer_list<Place> flips) {
    Deck deck{.id = "letters"};
    for (const std::string name : {"A", "B", "C", "D"}) {
        deck.pairs.push_back({Side::ofText(name, name), Side::ofText(name + '2', name + '2')});
    }
    Record record{
        .setup = {.source = SharedDeck(deck)}, .deal = unshuffledPairs(4), .pairs = deck.pairs};
    for (const Place place : flips) {
        record.flips.push_back({place});
    }
    return record;
}

std::string lettersOf(const std::vector<Pair>& pairs) {
    std::string letters;
    for (const Pair& pair : pairs) {
        letters += pair.first.text;
    }
    return letters;
}

TEST(MissedPairs, ExploringIsNoTrouble) {
    const Record record = gameOfLetters({0, 2, 4, 6, 1, 0, 3, 2, 5, 4, 7, 6});
    EXPECT_EQ(lettersOf(missedPairs(record)), "");
    EXPECT_FALSE(practiceAfter(record));
}

TEST(MissedPairs, AForgottenPartnerCounts) {
    EXPECT_EQ(lettersOf(missedPairs(gameOfLetters({2, 0, 3, 6}))), "B");
}

TEST(MissedPairs, AMixUpCountsAgainstBothPairsAndTheWorstComesFirst) {
    EXPECT_EQ(lettersOf(missedPairs(gameOfLetters({0, 4, 1, 4, 5, 6}))), "CA");
}

TEST(MissedPairs, AfterAFirstLookEveryCardWasShown) {
    Record record = gameOfLetters({0, 2});
    record.firstLook = true;
    EXPECT_EQ(lettersOf(missedPairs(record)), "AB");
}

TEST(MissedPairs, OnlyPeopleHaveTrouble) {
    Record record = gameOfLetters({0, 2, 1, 4, 3, 6});
    record.setup.players = {{}, {.computer = Level::Easy}};
    EXPECT_EQ(lettersOf(missedPairs(record)), "B");
    record.setup.starter = 1;
    EXPECT_EQ(lettersOf(missedPairs(record)), "A");
}

TEST(MissedPairs, PlayingCardsHaveNone) {
    Record record = Record::dealt({});
    record.flips = {{0}, {1}, {0}, {1}};
    EXPECT_FALSE(practiceAfter(record));
}

TEST(MissedPairs, ASinglePairIsPracticedWithTheMostTurnedOne) {
    const auto practice = practiceAfter(gameOfLetters({0, 6, 1, 2, 7, 6})).value();
    EXPECT_EQ(lettersOf(practice.practice), "AD");
    EXPECT_EQ(Record::dealt(practice).deal.cards.size(), 4U);
    EXPECT_EQ(practice.reshuffled().pairCount(), 4);
}

} // namespace
} // namespace cardmatch
