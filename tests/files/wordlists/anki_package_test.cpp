#include "list_files.h"

#include <sqlite3.h>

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

struct AnkiTemplates : ListFiles {
    /// A package of one type of note, whose fields are A, B and C. A bar ends a field.
    [[nodiscard]] WordList read(const char* front, const char* back, const Texts& notes) const {
        const Json models{{"1",
                           {{"name", "Made"},
                            {"flds", {{{"name", "A"}}, {{"name", "B"}}, {{"name", "C"}}}},
                            {"tmpls", {{{"qfmt", front}, {"afmt", back}}}}}}};
        std::string sql = "CREATE TABLE col(ver, models); CREATE TABLE notes(id, mid, flds);"
                          "INSERT INTO col VALUES(11, '" +
                          models.dump() + "');";
        for (const std::string& note : notes) {
            sql += "INSERT INTO notes VALUES(1, 1, replace('" + note + "', '|', char(31)));";
        }
        QFile file(write({}, "made.db"));
        sqlite3* database = nullptr;
        sqlite3_open(qPrintable(file.fileName()), &database);
        EXPECT_EQ(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return readFile(writeArchive("made.apkg", {{"collection.anki2", file.readAll()}}));
    }
};

TEST_F(AnkiTemplates, ACommentShowsNoField) {
    EXPECT_EQ(
        pairsOf(read("<!-- {{A}} -->{{B}}", "{{FrontSide}}{{C}}", {"x|owl|Eule", "y|eel|Aal"})),
        "owl¦Eule¶eel¦Aal");
}

TEST_F(AnkiTemplates, WhatIsTypedIsTheAnswer) {
    EXPECT_EQ(pairsOf(read("{{type:A}}{{C}}", "{{hint:B}}", {"Eule|x|owl", "Aal|y|eel"})),
              "owl¦Eule¶eel¦Aal");
}

TEST_F(AnkiTemplates, AReadingIsShownOnlyWhereTheCardShowsNothingElse) {
    const Texts notes{"犬[いぬ]|dog|", "猫[ねこ]|cat|"};
    EXPECT_EQ(pairsOf(read("{{furigana:A}}", "{{B}}", notes)), "犬¦dog¶猫¦cat");
    EXPECT_EQ(pairsOf(read("{{kana:A}}", "{{B}}", notes)), "いぬ¦dog¶ねこ¦cat");
}

TEST_F(AnkiTemplates, APictureInAGapBelongsToTheAnswer) {
    EXPECT_EQ(pairsOf(read("{{cloze:A}}", "{{cloze:A}}",
                           {R"(A {{c1::<img src="owl.png">}} hoots||)", "An {{c1::eel}} swims||"})),
              "A […] hoots¦owl.png¶An […] swims¦eel");
}

} // namespace
} // namespace cardmatch
