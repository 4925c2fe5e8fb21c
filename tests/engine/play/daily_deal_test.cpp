#include "statistics.h"
#include "titles.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

constexpr Day lastOfJanuary = std::chrono::year(2027) / 1 / 31;

TEST(DailyDeal, IsClassicAloneWithTheDateAsItsNumber) {
    EXPECT_EQ(dailyDeal(lastOfJanuary), cardmatch::Setup{.dealNumber = 20270131});
    EXPECT_EQ(dayOf({.pairs = 26, .dealNumber = 20270131}), lastOfJanuary);
    EXPECT_EQ(GameTitles::game(dailyDeal(lastOfJanuary)), "Deal of the day 2027-01-31");
}

TEST(DailyDeal, IsNoOtherBoard) {
    EXPECT_FALSE(dayOf({.dealNumber = 20270229}));
    EXPECT_FALSE(dayOf({.dealNumber = 10131}));
    EXPECT_FALSE(dayOf({.pairs = 6, .dealNumber = 20270131}));
    EXPECT_FALSE(dayOf({.source = *findRules("color"), .dealNumber = 20270131}));
    EXPECT_FALSE(dayOf({.dealNumber = 20270131, .players = {{}, {}}}));
}

TEST(DailyDeal, AStreakCrossesMonthsAndYearsAndEndsAtAGap) {
    PersonalRecords records;
    for (const DealNumber deal : {20261229, 20261231, 20270101, 20270102, 20270102}) {
        GameSummary game{.board = cardmatch::Setup().board(),
                         .dealNumber = deal,
                         .players = {{}},
                         .guesses = 40};
        records.enter(game);
    }
    const PersonalRecords stored = PersonalRecords::parse(records.text("")).first;
    EXPECT_EQ(stored.streakUpTo(std::chrono::year(2027) / 1 / 2), 3);
    EXPECT_EQ(stored.streakUpTo(std::chrono::year(2026) / 12 / 29), 1);
    EXPECT_EQ(stored.streakUpTo(std::chrono::year(2027) / 1 / 3), 0);
}

TEST(DailyDeal, TheResultShowsGuessesAndNoCards) {
    Record record = Record::dealt(dailyDeal(lastOfJanuary));
    record.deal.cards[0].key = record.deal.cards[1].key = 0;
    record.deal.cards[2].key = 1;
    for (int guess = 0; guess < 11; ++guess) {
        record.flips.insert(record.flips.end(), {{0}, {guess < 9 ? 2 : 1}});
    }
    record.helped = true;
    EXPECT_EQ(DailyWords::result(record, 0), "Card Match · Deal of the day 2027-01-31\n"
                                             "11 guesses. With help.\n⬜⬜⬜⬜⬜⬜⬜⬜⬜🟩\n🟩");
}

} // namespace
} // namespace cardmatch
