#include "../learning/learner.h"
#include "deck_file.h"
#include "page_content.h"
#include "page_html.h"
#include "scorm_manifest.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

Deck deckWithFiles() {
    const auto side = [](const SideParts& parts) { return parts.side(asWritten).value_or(Side()); };
    return {"own",
            "Own",
            {{side({.picture = "cat.svg"}), side({.text = "cat", .sound = "a.mp3"})},
             {side({.picture = "b.jpg"}), side({.sound = "a.mp3"})}}};
}

TEST(Sharing, APageNamesEachFileOnceAndHashesItsStartAndItsOwnCards) {
    const PageContent content({.source = SharedDeck(deckWithFiles()), .deal = 7}, {},
                              [](const std::string& name) { return name == "cat.svg"; });
    EXPECT_THAT(content.drawings(), testing::ElementsAre("cat.svg"));
    EXPECT_THAT(content.photos(), testing::ElementsAre("b.jpg"));
    EXPECT_THAT(content.sounds(), testing::ElementsAre("a.mp3"));
    EXPECT_THAT(content.textToHash(), testing::StartsWith(R"({"deal":7,"source":"own"}Own[[)"));
}

TEST(Sharing, OnlyKnownMarkersOfThePatternAreFilled) {
    EXPECT_EQ(withMarkersFilled("{{{a}}} {{b}} {{c}} {{a", {{"a", "{{b}}"}, {"b", "2"}}),
              "{{{b}}} 2 {{c}} {{a");
}

TEST(Sharing, AManifestsTitleIsCutBetweenCharacters) {
    std::string longest = "&lt; ";
    std::string title = " <\x01\uffff\u00a0\n";
    for (int letter = 0; letter < 300; ++letter) {
        title += "ñ";
        longest += letter < 198 ? "ñ" : "";
    }
    EXPECT_THAT(scormManifest(title), testing::HasSubstr("<title>" + longest + "</title>"));
}

TEST(Sharing, ADeckFileOpensUnderTheHostsNamesForItsFiles) {
    const deck_file::Opened opened =
        deck_file::read(deck_file::write(deckWithFiles()).value_or(""), asWritten);
    ASSERT_EQ(opened.deck, deckWithFiles());
    EXPECT_EQ(deck_file::entryOf("a.mp3"), "sounds/a.mp3");
    EXPECT_EQ(deck_file::entryOf("b.jpg"), "pictures/b.jpg");
    const Deck renamed = deck_file::withFilesRenamed(
        opened.deck, {{"cat.svg", "cat.svg"}, {"a.mp3", "1.mp3"}, {"b.jpg", "2.png"}}, asWritten);
    EXPECT_EQ(renamed.pairs[1].first, Side::ofPicture("2.png", ""));
    EXPECT_EQ(renamed.pairs[1].second.likeness, "sound 1.mp3");
}

TEST(Sharing, ADeckThatCouldNotBeOpenedIsNotWritten) {
    Deck deck = numberedWords(mostPictures + 1);
    for (Pair& pair : deck.pairs) {
        pair.first = Side::ofPicture(pair.first.text + ".png", "");
    }
    EXPECT_FALSE(deck_file::write(deck));
    deck.pairs.pop_back();
    EXPECT_TRUE(deck_file::write(deck));
}

} // namespace
} // namespace cardmatch
