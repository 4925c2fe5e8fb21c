#include "card_names.h"
#include "game_words.h"
#include "saved_deck.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;

std::string unchanged(const std::string& text) {
    return text;
}

Side mixed(const SideParts& parts) {
    return parts.side(unchanged).value_or(Side());
}

Pair wordPair(const std::string& first, const std::string& second) {
    return {mixed({first}), mixed({second})};
}

/// Each sound belongs to a word, which is read aloud.
Deck listeningDeck() {
    Deck deck{.id = "listening", .voices = {Voice(), Voice{"es", true}}};
    for (const std::string word : {"uno", "dos", "tres", "cuatro"}) {
        deck.pairs.push_back({mixed({.sound = word + ".mp3", .name = word}), mixed({word})});
    }
    return deck;
}

TEST(Sides, EveryMixIsStoredAndComesApartAgain) {
    EXPECT_EQ(SideParts{.name = "nothing"}.side(unchanged), std::nullopt);
    for (int mix = 1; mix < 8; ++mix) {
        const bool hasText = (mix & 1) != 0;
        const SideParts parts{hasText ? "dog" : "", (mix & 2) != 0 ? "a.png" : "",
                              (mix & 4) != 0 ? "b.ogg" : "", hasText ? "" : "a dog"};
        EXPECT_EQ(SideParts::of(mixed(parts)), parts);
        const Deck deck{"one", "One", {{mixed(parts), mixed({"perro"})}}};
        const std::string text = deckText(deck);
        EXPECT_EQ(parseDeck(text, unchanged).value.value_or(SavedDeck()).deck, deck);
        EXPECT_THAT(text, testing::HasSubstr("\"version\":2"));
    }
}

TEST(Sides, ASoundIsNamedByNoPath) {
    EXPECT_FALSE(
        parseDeck(R"({"version":2,"id":"a","title":"","pairs":[["a",{"sound":"../b.wav"}]]})",
                  unchanged)
            .value);
}

TEST(Sides, SoundsAloneAllHaveOneName) {
    const FaceNamer nameOf = CardNames::of(listeningDeck().pairs, unchanged);
    EXPECT_THAT((Texts{nameOf(0), nameOf(1), nameOf(2)}),
                testing::ElementsAre("sound", "uno", "sound"));
}

TEST(PairIdentity, OutlastsCorrectionsAndNeverChanges) {
    const Pair typed = wordPair("dgo", "perro");
    EXPECT_EQ(identityOf(typed), "znjwl0hp9q");
    const Pair corrected = correctedPair(typed, wordPair("dog", "perro"));
    EXPECT_EQ(identityOf(correctedPair(corrected, wordPair("dog", "el perro"))), identityOf(typed));
    EXPECT_EQ(correctedPair(corrected, typed), typed);

    std::vector pairs{typed, corrected};
    makeIdentitiesDistinct(pairs);
    EXPECT_EQ(pairs[1], corrected);
    EXPECT_NE(identityOf(pairs[0]), identityOf(typed));
}

class Listening : public testing::Test {
protected:
    Changes turn(Face face) {
        return game.pick(static_cast<Place>(std::ranges::find(deal.cards, face, &Card::face) -
                                            deal.cards.begin()));
    }

    Phase pass(Time time) {
        now += time;
        game.advance();
        return game.phase();
    }

    Time now{};
    GameController game{{SharedDeck(listeningDeck()), 3}, {}, {.clock = [this] { return now; }}};
    Deal deal = Record::dealt(game.setup()).deal;
    std::string word = game.cards().pairs.front().second.text;
};

TEST_F(Listening, ACardIsHeardWhenItTurnsAndWhenItIsPickedAgain) {
    const Utterance sound{.sound = word + ".mp3"};
    EXPECT_EQ(turn(0).utterance, sound);
    EXPECT_EQ(turn(0).utterance, std::nullopt) << "A double click";
    pass(Play::bounceTime);
    EXPECT_EQ(turn(0).utterance, sound);
    EXPECT_EQ(game.table().guesses, 0);
    EXPECT_EQ(turn(1).utterance, (Utterance{.text = word, .language = "es"}));
}

TEST_F(Listening, AMissWaitsForTheSoundToEnd) {
    turn(0);
    turn(2);
    game.setSounding(true);
    EXPECT_EQ(pass(8s), Phase::Miss);
    EXPECT_EQ(GameWords::advice(game), "No match.");
    EXPECT_EQ(turn(4).utterance, std::nullopt) << "It is face down";
    game.setSounding(false);
    EXPECT_EQ(game.timeToNextStep(), Play::breath);
    EXPECT_EQ(pass(Play::breath), Phase::FirstCard);
}

TEST_F(Listening, ASoundThatNeverEndsHoldsNoGameForEver) {
    turn(0);
    turn(2);
    game.setSounding(true);
    EXPECT_EQ(pass(Pace::longestSound), Phase::FirstCard);
}

TEST_F(Listening, TheBoardSaysHowMuchOfTheDeckItHolds) {
    EXPECT_EQ(GameWords::advice(game), "3 of 4 pairs · Find two cards that belong together.");
    game.start({game.setup().source});
    EXPECT_EQ(GameWords::advice(game), "Find two cards that belong together.");
}

} // namespace
} // namespace cardmatch
