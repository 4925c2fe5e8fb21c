#include "list_files.h"

namespace cardmatch {
namespace {

class AnkiPackages : public testing::TestWithParam<const char*> {
protected:
    QString path = QString(FIXTURES "/%1.apkg").arg(GetParam());
};

TEST_P(AnkiPackages, NotesWithTwoSidesMakeOneSheet) {
    const WordList list = readFile(path);
    EXPECT_EQ(pairsOf(list), "owl¦Eule+owl.mp3¶grey gull.png¦Möwe¶Hens lay […].¦eggs");
    EXPECT_EQ(list.notes.sheetNames, Texts({"Basic", "Words"}));
    EXPECT_EQ(doubtsOf(list), "");
}

TEST_P(AnkiPackages, TheCardsTemplateChoosesTheFields) {
    const WordList list = readFile(path, {.sheet = "Words"});
    EXPECT_EQ(pairsOf(list), "Aal¦eel¶Hai¦shark");
    EXPECT_EQ(list.notes.columnNames, Texts({"Origin", "Ours", "Theirs"}));
    EXPECT_EQ(doubtsOf(list), "");
}

TEST_P(AnkiPackages, PicturesAreFoundByTheirNames) {
    const WordList list = readFile(path);
    EXPECT_EQ(list.readMedia("grey gull.png"), "pixels");
    EXPECT_EQ(list.readMedia("other.png"), "");
}

INSTANTIATE_TEST_SUITE_P(Versions, AnkiPackages, testing::Values("anki2", "anki21", "anki21b"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace cardmatch
