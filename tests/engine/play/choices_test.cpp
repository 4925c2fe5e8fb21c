#include "saved_game.h"
#include "setup.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

SharedDeck numbersUpTo(int pairs) {
    Deck deck{.id = "numbers"};
    for (int number = 0; number < pairs; ++number) {
        const std::string text = std::to_string(number);
        deck.pairs.push_back({Side::ofText(text, text), Side::ofText(text, text)});
    }
    return SharedDeck(deck);
}

TEST(Choices, AtFirstAreClassicAlone) {
    Choices choices;
    EXPECT_EQ(choices.gameName, "classic");
    choices.note(choices.setupOf({}));
    EXPECT_EQ(choices, Choices());
}

TEST(Choices, KeepASizeForEachSourceAndTheLastPlayers) {
    const std::vector<Player> players{{.name = "Ann"}, {Level::Easy}};
    Choices choices;
    choices.note({.source = pinochleRules(), .pairs = 6});
    choices.note(
        {.source = numbersUpTo(20), .pairs = 8, .players = players, .matchEarnsTurn = false});
    EXPECT_EQ(choices.deckId, "numbers");
    EXPECT_EQ(choices.pairsOf(pinochleRules()), 6);
    EXPECT_EQ(choices.pairsOf(classicRules()), 26);
    EXPECT_EQ(choices.pairsOf(numbersUpTo(5)), 5);
    const cardmatch::Setup next = choices.setupOf(numbersUpTo(20));
    EXPECT_EQ(next.pairCount(), 8);
    EXPECT_EQ(next.players, players);
    EXPECT_FALSE(next.matchEarnsTurn);
    EXPECT_EQ(parseChoices(choicesText(choices)).value, choices);
}

TEST(Choices, PassOverGamesOfOneOccasion) {
    Choices choices;
    choices.note({.source = pinochleRules(), .pairs = 6});
    const Choices before = choices;
    choices.note(dailyDeal(std::chrono::year(2027) / 1 / 31));
    choices.note({.source = numbersUpTo(9), .practice = numbersUpTo(3).whole().pairs});
    EXPECT_EQ(choices, before);
}

TEST(Choices, ThatCouldNotBeDealtAreDamaged) {
    for (const Choices& choices :
         {Choices{.gameName = "chess"}, Choices{.gameName = "deck", .deckId = "../x"},
          Choices{.players = {}}, Choices{.players = std::vector<Player>(Seating::mostSeats + 1)},
          Choices{.sizes = {{"classic", 1}}}}) {
        EXPECT_FALSE(parseChoices(choicesText(choices)).value) << choicesText(choices);
    }
    EXPECT_TRUE(parseChoices(R"({"version":99})").isNewer);
}

} // namespace
} // namespace cardmatch
