#include "deck_import.h"
#include "deck_part.h"
#include "draft_edits.h"
#include "keeping.h"
#include "saved_deck.h"
#include "saved_draft.h"
#include "sides.h"
#include "text_side.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

struct DraftEdits : testing::Test {
    DraftEdits() { useQtForLists(); }
};

Reading pastedDraft(const std::string& text, const ListOptions& options) {
    const Import found = importDeck(PastedText{text}, {.list = options}, {}).value();
    return static_cast<const Reading&>(found);
}

Deck lettersDeck() {
    Deck deck{.id = "letters", .title = "Letters"};
    for (const QChar letter : QString("abcd")) {
        deck.pairs.push_back({textSide(letter), textSide(QString(letter) + '!')});
    }
    return deck;
}

std::string firstWordsOf(const Draft& draft) {
    std::string words;
    for (const DraftRow& row : draft.rows()) {
        words += wordsOf(row.sides[0]);
    }
    return words;
}

TEST_F(DraftEdits, APairKeepsItsIdentityWhenCorrectedAndMoved) {
    const Deck deck = lettersDeck();
    Draft draft = Draft::of(deck);
    draft.change(typing(draft, {0, 0}, " x "));
    draft.change(moving(draft, {0, 2}, 1));
    draft.change(filling(draft, {4, 0}, {{"a", "a!"}}));
    EXPECT_EQ(firstWordsOf(draft), "bxdca");
    const Deck result = draft.deck();
    EXPECT_EQ(identityOf(result.pairs[1]), identityOf(deck.pairs[0]));
    EXPECT_NE(identityOf(result.pairs[4]), identityOf(deck.pairs[0]));
    EXPECT_EQ(droppedPairs(deck, result), 0);
}

TEST_F(DraftEdits, OtherWordsOnBothSidesMakeAnotherPair) {
    const Deck deck{.pairs = {{textSide("the dgo"), textSide("perro")}}};
    const auto dropsIt = [&](const std::string& first, const std::string& second) {
        Draft draft = Draft::of(deck);
        draft.change(typing(draft, {0, 0}, first));
        draft.change(typing(draft, {0, 1}, second));
        return droppedPairs(deck, draft.deck()) == 1;
    };
    EXPECT_FALSE(dropsIt("the dog", "can"));
    EXPECT_FALSE(dropsIt("a hound", "el perro"));
    EXPECT_TRUE(dropsIt("the cat", "gato"));
    EXPECT_TRUE(dropsIt("the cow", "pato"));
}

TEST_F(DraftEdits, DeletingEmptyingAndPastingOverAllDropAPair) {
    const Deck deck = lettersDeck();
    Draft draft = Draft::of(deck);
    draft.change(filling(draft, {0, 0}, {{"x", "y"}, {"b", "corrected"}}));
    EXPECT_EQ(droppedPairs(deck, draft.deck()), 1);
    draft.change(clearing(draft, {{2, 1}}));
    draft.change(deleting(draft, {3}));
    EXPECT_EQ(droppedPairs(deck, draft.deck()), 3);
    EXPECT_EQ(draft.rowsWithSides(1), std::vector{2});
}

TEST_F(DraftEdits, ScatteredRowsAreDeletedAndComeBack) {
    Draft draft = Draft::of(lettersDeck());
    draft.change(deleting(draft, {0, 2}));
    EXPECT_EQ(firstWordsOf(draft), "bd");
    draft.undo();
    EXPECT_EQ(draft.deck(), lettersDeck());
}

TEST_F(DraftEdits, ReadingAgainKeepsCorrectionsTypedRowsAndTheOrder) {
    const std::string list = "a\t1\t5\nb\t2\t6\nc\t3\t7\nd\t4\t8";
    const ListOptions usual{.columns = ListColumns{1, 2}, .header = false};
    const ListOptions other{.columns = ListColumns{1, 3}, .header = false};
    Draft draft(pastedDraft(list, usual));
    draft.change(typing(draft, {0, 0}, "x"));
    draft.change(moving(draft, {1}, -1));
    draft.change(deleting(draft, {3}));
    draft.change(filling(draft, {3, 0}, {{"t", "typed"}}));
    draft.change(readingAgain(draft, pastedDraft(list, other), other));
    EXPECT_EQ(firstWordsOf(draft), "bacdt");
    EXPECT_EQ(draft.details().setAside.size(), 2);
    draft.change(readingAgain(draft, pastedDraft(list, usual), usual));
    EXPECT_EQ(firstWordsOf(draft), "bxct");
    EXPECT_TRUE(draft.details().setAside.empty());
    EXPECT_TRUE(draft.deck().pairs[1].id.empty());
}

TEST_F(DraftEdits, ACaptionChangesOnBothCardsOfAPhoto) {
    const Side photo = Side::ofPicture("a.png", "IMG 1");
    Draft draft = Draft::of({.pairs = {{photo, photo}}});
    draft.change(typing(draft, {0, 1}, "Grandma"));
    draft.change(captioning(draft, true));
    EXPECT_EQ(draft.deck().pairs[0].second, textSide("Grandma"));
    draft.change(typing(draft, {0, 1}, "Nana"));
    EXPECT_EQ(draft.deck().pairs[0].first, Side::ofPicture("a.png", "Nana"));
    draft.change(showingWords(draft, {{0, 0}, {0, 1}}, true));
    EXPECT_EQ(draft.deck().pairs[0].first.kind, Side::Kind::PictureAndText);
}

TEST_F(DraftEdits, APhotoWithoutACaptionTakesOne) {
    const Side one = Side::ofPicture("a.png", "");
    const Side other = Side::ofPicture("b.png", "");
    Draft draft = Draft::of({.pairs = {{one, one}, {other, other}}});
    draft.change(typing(draft, {1, 0}, "Rex"));
    EXPECT_EQ(draft.deck().pairs[1].second, Side::ofPicture("b.png", "Rex"));
    draft.change(captioning(draft, true));
    EXPECT_EQ(draft.usesCaptions(), true);
    draft.change(typing(draft, {0, 1}, "Grandma"));
    EXPECT_EQ(draft.deck().pairs[0].first, Side::ofPicture("a.png", "Grandma"));
    EXPECT_EQ(draft.deck().pairs[0].second, textSide("Grandma"));
}

TEST_F(DraftEdits, PastedCellsAreSplitOnlyWhereTheyClearlyAreCells) {
    using Rows = std::vector<Texts>;
    EXPECT_EQ(cellsOf({"dog - perro\ncat - gato"}, 2).rows,
              Rows({{"dog", "perro"}, {"cat", "gato"}}));
    EXPECT_EQ(cellsOf({"a, b\nc, d"}, 1).rows, Rows({{"a, b"}, {"c, d"}}));
    EXPECT_EQ(cellsOf({"ice cream\r\n\r\nhot dog\r\n"}, 2).rows,
              Rows({{"ice cream"}, {""}, {"hot dog"}}));
    EXPECT_EQ(cellsOf({"well - known"}, 2).rows, Rows{{"well - known"}});
    EXPECT_EQ(cellsOf({"\tb\nc\t\n"}, 2).rows, Rows({{"", "b"}, {"c"}}));
    EXPECT_EQ(cellsOf({"a\nb\nc\nd", "<table><tr><td>a<td>b<tr><td>c<td>d</table>"}, 2).rows,
              Rows({{"a", "b"}, {"c", "d"}}));
}

TEST_F(DraftEdits, TheLettersOfATitleAreUndoneTogether) {
    Draft draft;
    draft.change(typing(draft, {0, 0}, "a"));
    draft.change(retitling(draft, "B"));
    draft.change(retitling(draft, "Birds"));
    EXPECT_EQ(draft.undo(), std::nullopt);
    EXPECT_EQ(draft.title(), "My deck");
    EXPECT_EQ(draft.undo(), 0);
    EXPECT_FALSE(draft.hasChanges());
    draft.redo();
    draft.redo();
    EXPECT_EQ(draft.title() + firstWordsOf(draft), "Birdsa");
}

TEST_F(DraftEdits, KeepingAsksBeforeEachLoss) {
    Draft draft = Draft::of(lettersDeck());
    EXPECT_FALSE(Keeping::of(draft, true).replaces);
    draft.change(clearing(draft, {{2, 1}}));
    const Keeping keeping = Keeping::of(draft, true);
    EXPECT_EQ(keeping.unfinishedAt.value().row, 2);
    EXPECT_EQ(keeping.askToLeaveOut, "1 row with only one card cannot be kept.");
    EXPECT_TRUE(keeping.askToReplace.starts_with("This takes 1 pair out of “Letters”"));
    EXPECT_EQ(Keeping::of(draft, false).askToReplace, "");
    EXPECT_NE(Keeping::of(Draft(), true).obstacle, "");
}

TEST_F(DraftEdits, AStoredDraftComesBackWithHalfRowsAndIdentities) {
    Draft draft = Draft::of(lettersDeck());
    draft.change(typing(draft, {1, 0}, "bee"));
    draft.change(deleting(draft, {0}));
    draft.change(typing(draft, {3, 1}, "half"));
    draft.change(voicing(draft, 1, {"es", true}));
    const Draft back = parseDraft(draftText(draft)).value.value();
    EXPECT_EQ(back.deck(), draft.deck());
    EXPECT_EQ(back.before(), lettersDeck());
    EXPECT_EQ(back.parts({3, 1}).text, "half");
    EXPECT_TRUE(back.hasChanges() && !back.canUndo());
    EXPECT_FALSE(parseDraft(draftText(Draft::of(lettersDeck()))).value.value().hasChanges());
}

TEST_F(DraftEdits, ADraftOfVersion1Opens) {
    const auto stored = parseDraft(
        R"({"changed":true,"rows":[{"first":{"text":"owl"},"second":{"name":"hoot","sound":"a.wav"}},)"
        R"({"first":{"text":"hen"}}],"title":"Birds","version":1,"voices":[{"language":"en"},{}]})");
    EXPECT_EQ(firstWordsOf(stored.value.value()), "owlhen");
    EXPECT_EQ(mediaOf(stored.value.value()), Texts{"a.wav"});
    EXPECT_TRUE(parseDraft(R"({"version":2})").isNewer);
}

TEST_F(DraftEdits, PastedCellsSayWhatTheyLeaveOut) {
    EXPECT_TRUE(cellsOf({"a\tb\tc"}, 2).lostColumns);
    const PastedCells cells = cellsOf({std::string(longestCardText + 1, 'x') + "\nshort"}, 1);
    EXPECT_EQ(cells.rows, std::vector<Texts>({{}, {"short"}}));
    EXPECT_EQ(cells.unusable, 1);
}

TEST(DeckPart, HasAValidIdThatLeadsToItsWhole) {
    const Deck draft = lettersDeck();
    EXPECT_EQ(wholeIdOf(partOf("letters", draft).id), "letters");
    EXPECT_EQ(wholeIdOf("letters"), "letters");
    EXPECT_TRUE(isDeckId(partOf(std::string(64, 'a'), draft).id));
}

} // namespace
} // namespace cardmatch
