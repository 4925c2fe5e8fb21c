#include "card_names.h"
#include "game_words.h"
#include "guesses.h"
#include "hidden_cards.h"

#include <gtest/gtest.h>

#include <cctype>

namespace cardmatch {
namespace {

TEST(Text, AValueThatLooksLikeAMarkStaysAsItIs) {
    EXPECT_EQ(filled("%2 of %1, 100%, %3", {"%2", "%1"}), "%1 of %2, 100%, %3");
}

TEST(CardNames, TwoPhotosWithOneCaptionSoundDifferent) {
    const Side young = Side::ofPicture("1.jpg", "Gran");
    const Side old = Side::ofPicture("2.jpg", "gran");
    const Side dog = Side::ofPicture("3.jpg", "Rex");
    const std::vector<Pair> pairs{{young, young}, {dog, dog}, {old, old}};
    const FaceNamer nameOf = CardNames::of(pairs, [](const std::string& text) {
        return static_cast<char>(std::tolower(text.front())) + text.substr(1);
    });
    EXPECT_EQ(joined({nameOf(0), nameOf(1), nameOf(2), nameOf(3), nameOf(4), nameOf(5)}, ", "),
              "Gran (1), Gran (1), Rex, Rex, gran (2), gran (2)");
}

TEST(CardNames, PhotosWithoutCaptionsAreNumbered) {
    const Side one = Side::ofPicture("1.jpg", "");
    const Side other = Side::ofPicture("2.jpg", "");
    const std::vector<Pair> pairs{{one, one}, {other, other}};
    const FaceNamer nameOf = CardNames::of(pairs, [](const std::string& text) { return text; });
    EXPECT_EQ(joined({nameOf(0), nameOf(1), nameOf(2)}, ", "),
              "picture (1), picture (1), picture (2)");
}

TEST(GameWords, RematchesKeepATallyUntilThePlayersChange) {
    const cardmatch::Setup together{.pairs = 3, .players = {{.name = "Ann"}, {.name = "Ben"}}};
    GameController game(together, {}, {});
    const auto notesAfterWin = [&] {
        for (const Guess pair : winningGuesses(HiddenCards::of(game).record().deal)) {
            game.pick(pair.first);
            game.pick(pair.second);
        }
        return joined(GameWords::outcome(game, {}, false).notes);
    };
    EXPECT_EQ(notesAfterWin(), "");
    game.rematch();
    EXPECT_EQ(notesAfterWin(), "Games won: Ben\u00a01, Ann\u00a01.");
    game.rematch();
    EXPECT_EQ(notesAfterWin(), "Games won: Ann\u00a02, Ben\u00a01.");
    game.start({.pairs = 3, .players = {{.name = "Ann"}, {.name = "Cy"}}});
    EXPECT_EQ(notesAfterWin(), "");
}

} // namespace

} // namespace cardmatch
