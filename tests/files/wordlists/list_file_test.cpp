#include "list_files.h"
#include "zip_file.h"

#include <QStringEncoder>

namespace cardmatch {
namespace {

QByteArray encoded(const QString& text, const char* encoding) {
    QStringEncoder encoder(encoding);
    return encoder(text);
}

TEST_F(ListFiles, UnicodeIsKnownWithOrWithoutAMark) {
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        for (const QString mark : {"", "\uFEFF"}) {
            const WordList list =
                readWordList(write(encoded(mark + "tea,茶🍵\r\nאור,é", encoding)));
            EXPECT_EQ(pairsOf(list), "tea¦茶🍵¶אור¦é") << encoding;
            EXPECT_EQ(list.used.encoding, encoding);
            EXPECT_EQ(doubtsOf(list), "");
        }
    }
}

TEST_F(ListFiles, CodePagesAreGuessedFromFewWordsAndSaidToBe) {
    for (const auto& [encoding, word] :
         std::initializer_list<std::pair<const char*, QString>>{{"windows-1252", "thé"},
                                                                {"windows-1252", "mañana €"},
                                                                {"windows-1250", "łódź"},
                                                                {"windows-1250", "čtyři"},
                                                                {"windows-1251", "яблоко"},
                                                                {"windows-1254", "küçük ışık"},
                                                                {"macintosh", "Bär, Hände"},
                                                                {"Shift_JIS", "ありがとう"}}) {
        const WordList list = readWordList(write(encoded("x\t" + word, encoding)));
        EXPECT_EQ(pairsOf(list), "x¦" + word.toStdString());
        EXPECT_THAT(doubtsOf(list), testing::HasSubstr("--encoding"));
    }
}

TEST_F(ListFiles, AGivenEncodingSettlesItUnlessItDoesNotFit) {
    const QString path = write("tea,th\xE9");
    const WordList greek = readWordList(path, {.encoding = "windows-1253"});
    EXPECT_EQ(pairsOf(greek), "tea¦thι");
    EXPECT_EQ(doubtsOf(greek), "");
    EXPECT_THAT(doubtsOf(readWordList(path, {.encoding = "utf-8"})),
                testing::HasSubstr("not valid utf-8"));
}

TEST_F(ListFiles, OtherFilesAreRefusedWithNameAndRemedy) {
    const auto archive = [&](const QString& name, const QString& entry, const QByteArray& content) {
        ZipWriter writer(folder.filePath(name));
        writer.add(entry, content, false);
        writer.finish();
        return folder.filePath(name);
    };
    for (const auto& [path, advice] : std::initializer_list<std::pair<QString, const char*>>{
             {folder.filePath("missing.csv"), "missing.csv cannot be read"},
             {folder.path(), "is a folder"},
             {write("", "a.csv"), "a.csv is empty"},
             {write("\xEF\xBB\xBF \r\n,,\n", "b.csv"), "b.csv is empty"},
             {write(qCompress(QByteArray(999, 'x')), "c.csv"), "c.csv is a binary file"},
             {write(QByteArray(999, '\0'), "d.csv"), "d.csv is a binary file"},
             {write("\xD0\xCF\x11\xE0", "e.xls"), "save it as .xlsx"},
             {write("%PDF-1.7 x,y", "f.pdf"), "copy the list"},
             {write("PK\3\4 and no more", "g.xlsx"), "g.xlsx is damaged"},
             {archive("h.ods", "mimetype", "opendocument.spreadsheet"), "save it as .xlsx"},
             {archive("i.docx", "[Content_Types].xml", ""), "copy the list"},
             {archive("j.apkg", "collection.anki2", ""), "Notes in Plain Text"}}) {
        EXPECT_THAT(refusalOf(path), testing::HasSubstr(advice));
    }
}

TEST_F(ListFiles, LimitsAreExact) {
    const QByteArray rows = QByteArray("x\ty\n").repeated(mostListRows);
    EXPECT_EQ(std::ssize(readWordList(write(rows)).rows), mostListRows);
    EXPECT_THAT(refusalOf(write(rows + "x\ty")), testing::HasSubstr("list.txt has more than"));

    const QString large = write("x,y\n");
    ASSERT_TRUE(QFile::resize(large, mostListBytes + 1));
    EXPECT_THAT(refusalOf(large), testing::HasSubstr("list.txt is too large"));

    EXPECT_EQ(skippedPlacesOf(readPastedList("x,y" + QString(100, u',') + "z")),
              "columns after 32");
}

} // namespace
} // namespace cardmatch
