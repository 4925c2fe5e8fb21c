#include "cell_input.h"
#include "deck_part.h"
#include "draft_edits.h"
#include "saved_deck.h"
#include "sides.h"

#include <gtest/gtest.h>

namespace cardmatch {
namespace {

Draft pastedDraft(const QString& text, const ListOptions& options) {
    return importDeck(PastedText{text}, {.list = options}, {}).value();
}

Deck lettersDeck() {
    Deck deck{.id = "letters", .title = "Letters"};
    for (const QChar letter : QString("abcd")) {
        deck.pairs.push_back({textSide(letter), textSide(QString(letter) + '!')});
    }
    return deck;
}

std::string firstWordsOf(const EditedDraft& draft) {
    std::string words;
    for (const DraftRow& row : draft.rows()) {
        words += wordsOf(row.sides[0]);
    }
    return words;
}

TEST(DraftEdits, APairKeepsItsIdentityWhenCorrectedAndMoved) {
    const Deck deck = lettersDeck();
    EditedDraft draft(Draft::of(deck));
    draft.apply(typing(draft, {0, 0}, " x "));
    draft.apply(moving(draft, {0, 2}, 1));
    draft.apply(filling(draft, {4, 0}, {{"a", "a!"}}));
    EXPECT_EQ(firstWordsOf(draft), "bxdca");
    const Draft result = draft.result();
    EXPECT_EQ(identityOf(result.pairs[1].pair), identityOf(deck.pairs[0]));
    EXPECT_NE(identityOf(result.pairs[4].pair), identityOf(deck.pairs[0]));
    EXPECT_EQ(droppedPairs(deck, result), 0);
}

TEST(DraftEdits, OtherWordsOnBothSidesMakeAnotherPair) {
    const Deck deck{.pairs = {{textSide("the dgo"), textSide("perro")}}};
    const auto dropsIt = [&](const QString& first, const QString& second) {
        EditedDraft draft(Draft::of(deck));
        draft.apply(typing(draft, {0, 0}, first));
        draft.apply(typing(draft, {0, 1}, second));
        return droppedPairs(deck, draft.result()) == 1;
    };
    EXPECT_FALSE(dropsIt("the dog", "can"));
    EXPECT_FALSE(dropsIt("a hound", "el perro"));
    EXPECT_TRUE(dropsIt("the cat", "gato"));
    EXPECT_TRUE(dropsIt("the cow", "pato"));
}

TEST(DraftEdits, DeletingEmptyingAndPastingOverAllDropAPair) {
    const Deck deck = lettersDeck();
    EditedDraft draft(Draft::of(deck));
    draft.apply(filling(draft, {0, 0}, {{"x", "y"}, {"b", "corrected"}}));
    EXPECT_EQ(droppedPairs(deck, draft.result()), 1);
    draft.apply(clearing(draft, {{2, 1}}));
    draft.apply(deleting(draft, {3}));
    EXPECT_EQ(droppedPairs(deck, draft.result()), 3);
    EXPECT_EQ(draft.rowsWithSides(1), QList{2});
}

TEST(DraftEdits, ScatteredRowsAreDeletedAndComeBack) {
    EditedDraft draft(Draft::of(lettersDeck()));
    const DraftEdit undoing = draft.apply(deleting(draft, {0, 2}));
    EXPECT_EQ(firstWordsOf(draft), "bd");
    draft.apply(undoing);
    EXPECT_EQ(draft.result().deck(), lettersDeck());
}

TEST(DraftEdits, ReadingAgainKeepsCorrectionsTypedRowsAndTheOrder) {
    const QString list = "a\t1\t5\nb\t2\t6\nc\t3\t7\nd\t4\t8";
    const ListOptions usual{.columns = ListColumns{1, 2}, .header = false};
    const ListOptions other{.columns = ListColumns{1, 3}, .header = false};
    EditedDraft draft(pastedDraft(list, usual), usual);
    draft.apply(typing(draft, {0, 0}, "x"));
    draft.apply(moving(draft, {1}, -1));
    draft.apply(deleting(draft, {3}));
    draft.apply(filling(draft, {3, 0}, {{"t", "typed"}}));
    draft.apply(readingAgain(draft, pastedDraft(list, other), other));
    EXPECT_EQ(firstWordsOf(draft), "bacdt");
    EXPECT_EQ(draft.details().setAside.size(), 2);
    draft.apply(readingAgain(draft, pastedDraft(list, usual), usual));
    EXPECT_EQ(firstWordsOf(draft), "bxct");
    EXPECT_TRUE(draft.details().setAside.isEmpty());
    EXPECT_TRUE(draft.result().pairs[1].pair.id.empty());
}

TEST(DraftEdits, ACaptionChangesOnBothCardsOfAPhoto) {
    const Side photo = Side::ofPicture("a.png", "IMG 1");
    EditedDraft draft(Draft::of({.pairs = {{photo, photo}}}));
    draft.apply(typing(draft, {0, 1}, "Grandma"));
    draft.apply(captioning(draft, true));
    EXPECT_EQ(draft.result().pairs[0].pair.second, textSide("Grandma"));
    draft.apply(typing(draft, {0, 1}, "Nana"));
    EXPECT_EQ(draft.result().pairs[0].pair.first, Side::ofPicture("a.png", "Nana"));
    draft.apply(showingWords(draft, {{0, 0}, {0, 1}}, true));
    EXPECT_EQ(draft.result().pairs[0].pair.first.kind, Side::Kind::PictureAndText);
}

TEST(DraftEdits, APhotoWithoutACaptionTakesOne) {
    const Side one = Side::ofPicture("a.png", "");
    const Side other = Side::ofPicture("b.png", "");
    EditedDraft draft(Draft::of({.pairs = {{one, one}, {other, other}}}));
    draft.apply(typing(draft, {1, 0}, "Rex"));
    EXPECT_EQ(draft.result().pairs[1].pair.second, Side::ofPicture("b.png", "Rex"));
    draft.apply(captioning(draft, true));
    EXPECT_EQ(draft.usesCaptions(), true);
    draft.apply(typing(draft, {0, 1}, "Grandma"));
    EXPECT_EQ(draft.result().pairs[0].pair.first, Side::ofPicture("a.png", "Grandma"));
    EXPECT_EQ(draft.result().pairs[0].pair.second, textSide("Grandma"));
}

TEST(PastedCells, AreSplitOnlyWhereTheyClearlyAreCells) {
    using Rows = QList<QStringList>;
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

TEST(PastedCells, SayWhatTheyLeaveOut) {
    EXPECT_EQ(cellsOf({"a\tb\tc"}, 2).remarks.size(), 1);
    const PastedCells cells = cellsOf({QString(longestCardText + 1, 'x') + "\nshort"}, 1);
    EXPECT_EQ(cells.rows, QList<QStringList>({{}, {"short"}}));
    EXPECT_EQ(cells.remarks.size(), 1);
}

TEST(DeckPart, HasAValidIdThatLeadsToItsWhole) {
    const Draft draft = Draft::of(lettersDeck());
    EXPECT_EQ(wholeIdOf(partOf("letters", draft).id), "letters");
    EXPECT_EQ(wholeIdOf("letters"), "letters");
    EXPECT_TRUE(isDeckId(partOf(std::string(64, 'a'), draft).id));
}

} // namespace
} // namespace cardmatch
