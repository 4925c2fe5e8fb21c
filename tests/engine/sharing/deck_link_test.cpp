#include "../learning/learner.h"
#include "captions.h"
#include "deck_link.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

using deck_link::Fault;

Side wordSide(const std::string& text) {
    return SideParts{.text = text}.side(asWritten).value_or(Side());
}

Deck deckOfWords() {
    return {"unit-1",
            "Unit #1 & <b>",
            {{wordSide("dog"), wordSide("perro")},
             {wordSide("two\nlines"), wordSide("100% \"sí\""), "corrected"}},
            {Voice{"en"}, Voice{"es-MX", true}}};
}

TEST(DeckLink, CarriesTheWholeDeckAndHowItStarts) {
    const PageOptions options{
        .source = SharedDeck(deckOfWords()), .pairs = 2, .deal = 7, .isHomework = true};
    const PageOptions read =
        deck_link::read(deck_link::contentOf(options).text, asWritten).value_or(PageOptions());
    ASSERT_NE(read.source.deck(), nullptr);
    EXPECT_EQ(read.source.deck()->whole(), deckOfWords());
    EXPECT_EQ(read.text(), options.text());
}

TEST(DeckLink, ReportsToNoPlatform) {
    const PageOptions options{.source = SharedDeck(deckOfWords()), .isInPackage = true};
    const auto read = deck_link::read(deck_link::contentOf(options).text, asWritten);
    ASSERT_TRUE(read);
    EXPECT_FALSE(read->isInPackage);
}

TEST(DeckLink, HoldsOnlyWordsAndNotTooMany) {
    Deck deck = deckOfWords();
    deck.pairs[0].second.sound = "a.mp3";
    EXPECT_EQ(deck_link::contentOf({.source = SharedDeck(deck)}).fault, Fault::NotWords);
    EXPECT_EQ(deck_link::contentOf({}).fault, Fault::NotWords);
    EXPECT_EQ(deck_link::linkOf("https://host/", std::string(deck_link::longest, 'a')).fault,
              Fault::TooLong);
}

TEST(DeckLink, NeedsAWebAddressAndDropsItsFragment) {
    EXPECT_EQ(deck_link::linkOf("https://host/a#old", "x_").text, "https://host/a#1x_Z");
    for (const char* address : {"", "host/a", "https://", "file:///a", "https://a b"}) {
        EXPECT_EQ(deck_link::linkOf(address, "x").fault, Fault::BadAddress) << address;
    }
}

TEST(DeckLink, TellsACutLinkFromANewerOne) {
    EXPECT_EQ(deck_link::packedIn("1x_Z).").text, "x_");
    EXPECT_EQ(deck_link::packedIn("1x_").fault, Fault::Cut);
    EXPECT_EQ(deck_link::packedIn("1").fault, Fault::Cut);
    EXPECT_EQ(deck_link::packedIn("2x_Z").fault, Fault::Newer);
}

TEST(DeckLink, NoPartOfItsTextIsAGameThatCannotBeDealt) {
    const std::string text = deck_link::contentOf({.source = SharedDeck(deckOfWords())}).text;
    for (std::size_t size = 0; size < text.find("100%"); ++size) {
        EXPECT_FALSE(deck_link::read(text.substr(0, size), asWritten)) << size;
    }
}

TEST(SuggestedNames, AreThoseThatWindowsAllows) {
    EXPECT_EQ(portableFileName("Unit 1: a/b?.html"), "Unit 1 a b.html");
    EXPECT_EQ(portableFileName("Con.html"), "_Con.html");
    EXPECT_EQ(portableFileName("..html"), "_.html");
    EXPECT_EQ(portableFileName(std::string(300, 'a') + ".zip").size(), 124);
}

} // namespace
} // namespace cardmatch
