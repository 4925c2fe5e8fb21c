#include "sample_games.h"
#include "saved_deck.h"
#include "statistics.h"
#include "stored_form.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

std::string asTyped(const std::string& text) {
    return text;
}

TEST(Saving, AGameIsReadAsItWasWritten) {
    const SavedGame game = sampleGame(7, 1, 1);
    EXPECT_EQ(parseGame(gameText(game), asTyped).value, game);
}

TEST(Saving, NoCutOrChangedTextThrowsOrGivesAGameThatCannotBeChecked) {
    const std::string whole = gameText(sampleGame(7, 1, 3));
    for (std::size_t index = 0; index < whole.size(); ++index) {
        EXPECT_FALSE(parseGame(whole.substr(0, index), asTyped).value);
        for (const char wrong : std::string_view("9-\"[\xff")) {
            std::string text = whole;
            text[index] = wrong;
            const auto game = parseGame(text, asTyped).value;
            EXPECT_NO_THROW(std::ignore = game && game->isPlayable());
        }
    }
}

TEST(Saving, ANewerFormatIsToldFromDamage) {
    EXPECT_TRUE(parseGame(R"({"version":99})", asTyped).isNewer);
    EXPECT_FALSE(parseGame(R"({"version":1})", asTyped).isNewer);
    EXPECT_TRUE(parseDeck(R"({"version":99})", asTyped).isNewer);
}

TEST(Saving, BracketsAreLimitedOnlyOutsideText) {
    const std::string brackets = "\\\"" + std::string(99, '[');
    const Side side = Side::ofText(brackets, brackets);
    const Deck deck{"a", brackets, {{side, Side::ofPicture("b.png", brackets)}}};
    EXPECT_EQ(parseDeck(deckText(deck), asTyped).value.value().deck, deck);
    const std::string nested = std::string(99, '[') + std::string(99, ']');
    EXPECT_FALSE(parseDeck(R"({"x":)" + nested + ',' + deckText(deck).substr(1), asTyped).value);
}

TEST(Saving, TheBytesBehindDeckIdsStay) {
    const std::vector<Pair> pairs{
        {Side::ofText("é\"\\/\n\x01\x7f", ""), Side::ofPicture("a.jpg", "b")}};
    EXPECT_EQ(pairsText(pairs), R"([["é\"\\/\n\u0001)"
                                "\x7f"
                                R"(",{"name":"b","picture":"a.jpg"}]])");
}

TEST(Saving, ADateIsIsoInUtcAndReal) {
    const Date date(Time(1'800'000'007'089));
    EXPECT_EQ(isoText(date), "2027-01-15T08:00:07.089Z");
    EXPECT_EQ(parseIsoDate(isoText(date)), date);
    EXPECT_FALSE(parseIsoDate("2027-02-30T08:00:07.089Z"));
}

TEST(Saving, PersonalRecordsRankEachGameAndOutlastTheirText) {
    using enum Standing::Kind;
    PersonalRecords records;
    const auto enter = [&](DealNumber deal, int misses) {
        records = PersonalRecords::parse(records.text("stamp")).first;
        GameSummary game = GameSummary::of(sampleGame(deal, misses, 3));
        return records.enter(game);
    };
    EXPECT_EQ(enter(1, 2), Standing{FirstRecord});
    EXPECT_EQ(enter(2, 3), (Standing{BelowBest, 5}));
    EXPECT_EQ(enter(2, 0), Standing{Replay});
    EXPECT_EQ(enter(3, 1), (Standing{NewBest, 5}));
    EXPECT_EQ(enter(4, 1), (Standing{EqualsBest, 4}));
}

} // namespace
} // namespace cardmatch
