#include "class_table.h"
#include "learner.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using testing::ElementsAre;

std::string inLowerCase(const std::string& text) {
    std::string lower;
    std::ranges::transform(text, std::back_inserter(lower),
                           [](char letter) { return static_cast<char>(std::tolower(letter)); });
    return lower;
}

/// One round of the deck's first four pairs.
Result played(const std::string& name, const Deck& deck, int day, std::vector<Face> picks) {
    const LocalDay date{std::chrono::days(day)};
    Round round{std::to_string(day), Date(date), date, {}, std::move(picks)};
    for (const Pair& pair : std::span(deck.pairs).first(4)) {
        round.pairs.push_back(identityOf(pair));
    }
    return {name, deck, {round}};
}

ClassTable tableOf(const std::vector<Result>& results) {
    return ClassTable::of(results, inLowerCase);
}

std::vector<std::string> rowsOf(const ClassTable& table) {
    std::vector<std::string> rows;
    for (const ClassWord& word : table.words) {
        rows.emplace_back(word.pair.first.text).append(word.right, '+').append(word.wrong, '-');
    }
    return rows;
}

TEST(ClassTable, TheWordThatMostPupilsMissedComesFirst) {
    const Deck deck = numberedWords(4);
    const ClassTable table =
        tableOf({played("Ben", deck, 1, {2, 1, 6, 1}), played("ann", deck, 2, {6, 1, 0, 1}),
                 played("Ann", deck, 3, {0, 1})});
    EXPECT_THAT(rowsOf(table), ElementsAre("a3--", "a1-", "a0++", "a2"));
    ASSERT_EQ(table.pupils.size(), 2);
    EXPECT_EQ(table.pupils[0].name, "Ann");
    EXPECT_EQ(table.knownBy(table.pupils[0]), 1);
    EXPECT_THAT(table.hardestWords(), ElementsAre(deck.pairs[3], deck.pairs[1]));
}

TEST(ClassTable, ARoundCountsOnceAsFarAsItWasPlayed) {
    const Deck deck = numberedWords(4);
    const ClassTable table =
        tableOf({played("Ann", deck, 1, {0, 1}), played("Ann", deck, 1, {0, 1, 2, 3}),
                 played("Ben", deck, 1, {0, 1})});
    EXPECT_THAT(rowsOf(table), ElementsAre("a0+", "a1+", "a2", "a3"));
    EXPECT_EQ(table.pupils.size(), 1);
    EXPECT_THAT(table.leftOut, ElementsAre(testing::FieldsAre(2, LeftOut::Cause::Copy, "Ann")));
    EXPECT_TRUE(table.hardestWords().empty());
}

TEST(ClassTable, VersionsOfADeckAreJoinedAndAnotherDeckIsLeftOut) {
    const Deck deck = numberedWords(4);
    Deck corrected = deck;
    corrected.id = "corrected";
    corrected.pairs[0] =
        correctedPair(deck.pairs[0], {Side::ofText("new", "new"), deck.pairs[0].second});
    Deck other = numberedWords(6);
    other = {"other", "Other", {other.pairs.begin() + 2, other.pairs.end()}};
    const ClassTable table =
        tableOf({played("Cy", other, 9, {0, 1}), played("Ann", deck, 1, {0, 3}),
                 played("Ben", corrected, 2, {0, 1})});
    EXPECT_THAT(rowsOf(table), ElementsAre("new+-", "a1", "a2", "a3"));
    EXPECT_THAT(table.leftOut,
                ElementsAre(testing::FieldsAre(0, LeftOut::Cause::OtherDeck, "Other")));
    EXPECT_EQ(table.hardestWords().size(), fewestPairs);
}

} // namespace
} // namespace cardmatch
