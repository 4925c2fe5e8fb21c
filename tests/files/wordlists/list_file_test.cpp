#include "list_files.h"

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
            const WordList list = readFile(write(encoded(mark + "tea,茶🍵\r\nאור,é", encoding)));
            EXPECT_EQ(pairsOf(list), "tea¦茶🍵¶אור¦é") << encoding;
            EXPECT_EQ(list.notes.used.encoding, encoding);
            EXPECT_EQ(doubtsOf(list), "");
        }
    }
}

TEST_F(ListFiles, CodePagesAreGuessedAndSaidToBe) {
    for (const auto& [encoding, words] : std::initializer_list<std::pair<const char*, QString>>{
             {"windows-1252", "le café, l’été, un élève, très, déjà, la fenêtre à 5 €"},
             {"windows-1251", "яблоко, собака, кошка, доброе утро, спасибо, ребёнок"},
             {"Shift_JIS", "①ありがとう, こんにちは, さようなら, ~を楽しみにする"},
             {"windows-949", "사과, 학교, 사랑, 감사합니다, 안녕하세요, 똠방각하"}}) {
        const WordList list =
            readFile(write(encoded("x\t" + words, encoding)), {.separator = "tab"});
        EXPECT_EQ(pairsOf(list), "x¦" + words.toStdString());
        EXPECT_THAT(doubtsOf(list), testing::ContainsRegex("is a guess.*--encoding"));
        EXPECT_EQ(readFile(folder.filePath("list.txt"), list.notes.used).pairs, list.pairs);
    }
}

TEST_F(ListFiles, AmongTheUsualEncodingsAWordOfTheFileShowsTheRightOne) {
    for (const auto& [encoding, word] :
         std::initializer_list<std::pair<const char*, QString>>{{"windows-1252", "thé"},
                                                                {"windows-1252", "mañana €"},
                                                                {"windows-1250", "łódź"},
                                                                {"windows-1250", "čtyři"},
                                                                {"windows-1251", "яблоко"},
                                                                {"windows-1254", "küçük ışık"},
                                                                {"macintosh", "Bär, Hände"},
                                                                {"Shift_JIS", "ありがとう"}}) {
        const QString path = write(encoded("x\t" + word, encoding));
        const WordList list = readFile(path);
        EXPECT_THAT(doubtsOf(list), testing::HasSubstr("--encoding"));
        EXPECT_TRUE(holds(usualEncodings(), encoding));
        const QString shown =
            QString::fromStdString(sampleWord(list.notes.encodingSample, encoding));
        EXPECT_TRUE(shown.size() > 2 && word.contains(shown)) << shown.toStdString();
        EXPECT_EQ(pairsOf(readFile(path, {.separator = "tab", .encoding = encoding})),
                  "x¦" + word.toStdString());
    }
}

TEST_F(ListFiles, EveryUsualEncodingShowsAWordFromFarIntoTheFile) {
    const WordList list = readFile(write(QByteArray("dog,perro\n").repeated(999) + "child,niño"));
    EXPECT_EQ(sampleWord(list.notes.encodingSample, "UTF-8"), "niño");
    EXPECT_EQ(sampleWord(list.notes.encodingSample, "windows-1252"), "niÃ±o");
    for (const std::string& encoding : usualEncodings()) {
        EXPECT_NE(sampleWord(list.notes.encodingSample, encoding), "") << encoding;
    }
}

TEST_F(ListFiles, TheNamesOfBothQtAndIconvAreKnown) {
    const QString path = write("x,\xBB\xE7\xB0\xFA");
    for (const char* name : {"UHC", "cp949", "windows-949", "ks_c_5601-1987", "EUC-KR"}) {
        EXPECT_EQ(pairsOf(readFile(path, {.encoding = name})), "x¦사과") << name;
    }
    EXPECT_EQ(pairsOf(readFile(write("x,\x8C\x63"), {.encoding = "CP949"})), "x¦똠");
    EXPECT_THAT(doubtsOf(readFile(write("x,\xBB"), {.encoding = "UHC"})),
                testing::HasSubstr("not valid UHC"));
    EXPECT_THROW(std::ignore = readFile(path, {.encoding = "中文"}), ListOptionError);
}

TEST_F(ListFiles, AGivenEncodingSettlesItUnlessItDoesNotFit) {
    const QString path = write("tea,th\xE9");
    const WordList greek = readFile(path, {.encoding = "windows-1253"});
    EXPECT_EQ(pairsOf(greek), "tea¦thι");
    EXPECT_EQ(doubtsOf(greek), "");
    EXPECT_THAT(doubtsOf(readFile(path, {.encoding = "utf-8"})),
                testing::HasSubstr("not valid utf-8"));
}

TEST_F(ListFiles, OtherFilesAreRefusedWithNameAndRemedy) {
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
             {writeArchive("h.odt", {{"mimetype", "x"}}), "without a password"},
             {writeArchive("i.pptx", {{"[Content_Types].xml", ""}}), "copy the list"},
             {writeArchive("j.apkg", {{"collection.anki2", "x"}}), "j.apkg is damaged"},
             {writeArchive("k.zip", {{"k.csv", "x,y"}}), "Unpack it first"},
             {write("<?xml version='1.0'?><feed/>", "l.xml"), "copy the list"}}) {
        EXPECT_THAT(refusalOf(path), testing::HasSubstr(advice));
    }
}

TEST_F(ListFiles, LimitsAreExact) {
    const QByteArray rows = QByteArray("x\ty\n").repeated(limits::rows.most);
    EXPECT_EQ(readFile(write(rows)).pairs.size(), limits::rows.most);
    EXPECT_THAT(refusalOf(write(rows + "x\ty")), testing::HasSubstr("the limit is 100000 rows"));

    const QString large = write("x,y\n");
    ASSERT_TRUE(QFile::resize(large, limits::bytes.most + 1));
    EXPECT_THAT(refusalOf(large),
                testing::HasSubstr("list.txt is too large or too complex: the limit is 20 MB"));

    EXPECT_EQ(skippedPlacesOf(readPasted("x,y" + QString(100, u',') + "z")), "columns after 32");
}

} // namespace
} // namespace cardmatch
