#include "list_files.h"
#include "number_format.h"
#include "zip_file.h"

namespace cardmatch {
namespace {

struct Workbooks : ListFiles {
    /// Each of `sheets` is the XML of its rows. They are named 1, 2 and so on.
    [[nodiscard]] QString writeWorkbook(const QStringList& sheets,
                                        const QString& strings = {}) const {
        ZipWriter zip(folder.filePath("book.xlsx"));
        const auto add = [&](const QString& part, const QString& content) {
            zip.add("xl/" + part, ("<workbook xmlns:r='r'>" + content + "</workbook>").toUtf8(),
                    true);
        };
        QString relations = "<Relationship Id='a' Type='x/sharedStrings' Target='/xl/Text.xml'/>"
                            "<Relationship Id='b' Type='x/styles' Target='styles.xml'/>";
        QString contents;
        for (int number = 1; number <= sheets.size(); ++number) {
            relations += QString("<Relationship Id='%1' Target='s%1.xml'/>").arg(number);
            contents += QString("<sheet name='%1' r:id='%1'/>").arg(number);
            add(QString("s%1.xml").arg(number), sheets[number - 1]);
        }
        add("_rels/workbook.xml.rels", relations);
        add("workbook.xml", contents);
        add("text.xml", strings);
        add("styles.xml", "<numFmt numFmtId='164' formatCode='000'/><cellXfs><xf numFmtId='0'/>"
                          "<xf numFmtId='164'/><xf numFmtId='14'/><xf numFmtId='60'/></cellXfs>");
        zip.finish();
        return folder.filePath("book.xlsx");
    }
};

TEST_F(Workbooks, EveryKindOfCellReadsAsItIsShown) {
    const WordList list = readFile(writeWorkbook(
        {"<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2' s='1'><v>7</v></c></row>"
         "<row><c r='B3' t='s'><v>1</v></c><c r='D3' s='2'><v>45351</v></c></row>"
         "<row><c/><c t='inlineStr'><is><t>a &amp; b</t></is></c><c/><c t='b'><v>1</v></c></row>"
         "<row><c r='B5' t='str'><f>X</f><v>1.0</v></c><c "
         "r='D5'><f>Y</f><v>0.30000000000000004</v></c></row>"
         "<row r='9'><c r='B9'><v>3</v></c><c r='D9'><f>Z</f></c></row>"},
        "<si><r><rPr><b/></rPr><t>secret </t></r><r><t>agent</t></r></si>"
        "<si><t>閏_x000D_\n日</t><rPh><t>ウルウ</t></rPh></si>"));
    EXPECT_EQ(pairsOf(list), "secret agent¦007¶閏\n日¦2024-02-29¶a & b¦TRUE¶1.0¦0.3");
    EXPECT_EQ(skippedPlacesOf(list), "row 9, formulas from row 9 on");
    EXPECT_EQ(list.notes.used.encoding, std::nullopt);
}

TEST_F(Workbooks, TheFirstSheetWithPairsIsReadAndTheOthersAreListed) {
    const WordList list = readFile(writeWorkbook({"", "<row><c><v>1</v></c></row>",
                                                  "<row><c><v>2</v></c><c><v>3</v></c></row>",
                                                  "<row><c><v>4</v></c><c><v>5</v></c></row>"}));
    EXPECT_EQ(pairsOf(list), "2¦3");
    EXPECT_EQ(skippedPlacesOf(list), "sheet “2”, sheet “4”");
    EXPECT_EQ(list.notes.used.sheet, "3");
    EXPECT_EQ(list.notes.sheetNames, Texts({"1", "2", "3", "4"}));

    const QString path = folder.filePath("book.xlsx");
    EXPECT_EQ(pairsOf(readFile(path, {.sheet = "4"})), "4¦5");
    EXPECT_THROW(std::ignore = readFile(path, {.sheet = "5"}), ListOptionError);
}

TEST_F(Workbooks, NoCellBecomesAnotherValueInSilence) {
    const WordList list = readFile(writeWorkbook(
        {"<row><c t='s'><v>0</v></c><c s='3'><v>16</v></c></row>"
         "<row><c><v>1</v></c><c t='e'><v>#DIV/0!</v></c></row>"
         "<row hidden='1'><c><v>2</v></c><c><v>3</v></c></row>"},
        "<si><r><t>2</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>4</t></r></si>"));
    EXPECT_EQ(pairsOf(list), "2⁴¦16");
    EXPECT_EQ(skippedPlacesOf(list), "row 2, row 3");
    EXPECT_THAT(doubtsOf(list), testing::HasSubstr("number 16 in row 1"));
}

TEST_F(Workbooks, HiddenColumnsStayOut) {
    const WordList list =
        readFile(writeWorkbook({"<cols><col min='2' max='2' hidden='1'/></cols>"
                                "<row><c><v>1</v></c><c><v>77</v></c><c><v>3</v></c></row>"}));
    EXPECT_EQ(pairsOf(list), "1¦3");
    EXPECT_EQ(skippedPlacesOf(list), "column 2");
    EXPECT_EQ(list.notes.columnStarts, Texts({"1", "", "3"}));
}

TEST_F(Workbooks, EmptyStyledCellsDownToTheLastRowDoNotCount) {
    const QString empty = "<row r='9'><c s='1'/><c s='1'/><c s='1'/></row>";
    const QString rows = "<row><c><v>1</v></c><c><v>2</v></c></row>" + empty.repeated(1 << 20);
    EXPECT_EQ(pairsOf(readFile(writeWorkbook({"<sheetData>" + rows + "</sheetData>"}))), "1¦2");
}

TEST_F(Workbooks, EmptyDamagedAndSwollenOnesAreRefused) {
    using testing::HasSubstr;
    const QString row = "<row><c t='s'><v>0</v></c></row>";
    EXPECT_THAT(refusalOf(writeWorkbook({""})), HasSubstr("book.xlsx is empty"));
    EXPECT_THAT(refusalOf(writeWorkbook({"<row><c>"})), HasSubstr("book.xlsx is damaged"));
    EXPECT_THAT(refusalOf(writeWorkbook({row})), HasSubstr("book.xlsx is damaged"));
    const QString longString = "<si><t>" + QString(30'000, u'x') + "</t></si>";
    EXPECT_THAT(refusalOf(writeWorkbook({row.repeated(2100)}, longString)),
                HasSubstr("book.xlsx is too large"));
    EXPECT_THAT(refusalOf(writeWorkbook({QString("<a>").repeated(300)})), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeWorkbook(QStringList(1001, ""))), HasSubstr("too complex"));
}

TEST(NumberFormat, FollowsTheCode) {
    useQtForLists();
    struct Shown {
        double number;
        const char* code;
        const char* text;
    };
    for (const auto& [number, code, text] : std::initializer_list<Shown>{
             {12345678901234, "General", "12345678901234"},
             {0.00001, "", "0.00001"},
             {-1234.5, "#,##0.00", "-1,234.50"},
             {1.005, "0.00", "1.01"},
             {0.5, "#.##", ".5"},
             {-5, "0;[Red](0)", "(5)"},
             {0.256, "0.0%", "25.6%"},
             {3.5, R"(0.00\ [$€-407])", "3.50 €"},
             {2, R"(0" days")", "2 days"},
             {1234567, "000-0000", "123-4567"},
             {12345, "0.00E+00", "1.23E+04"},
             {1.75, "# ?/?", "1 3/4"},
             {40, R"(0"%")", "40%"},
             {40, R"(0\%)", "40%"},
             {1.5, R"(#\ ?/2)", "1 1/2"},
             {0.5, "?/8", "4/8"},
             {1, "d mmmm yyyy", "1 January 1900"},
             {45351.5451389, "ddd dd.mm.yy h:mm AM/PM", "Thu 29.02.24 1:05 PM"},
             {1, "[$-409]mmm", "Jan"},
             {1.5, "[h]:mm", "36:00"},
             {0.001, "mm:ss", "01:26"},
             {1.99, "# ?/?", "2"},
             {0, R"(0;-0;"a;b")", "a;b"},
             {-1, "yyyy", "-1"}}) {
        EXPECT_EQ(NumberFormat(code).show(number).value_or("none"), text) << code;
    }
    for (const char* code : {"[>9]0,;0", "[DBNum1]0", "ge.m.d", "mm:ss.00", "##0.0E+0", "h A/P",
                             "[$-407]mmmm", "0,"}) {
        EXPECT_EQ(NumberFormat(code).show(12345), std::nullopt) << code;
    }
    EXPECT_EQ(NumberFormat("yyyy-mm-dd").show(1, true), "1904-01-02");
    EXPECT_EQ(NumberFormat(builtInFormat(37)).show(-1000), "(1,000)");
    EXPECT_EQ(builtInFormat(46), "[h]:mm:ss");
    EXPECT_EQ(builtInFormat(49), "@");
}

} // namespace
} // namespace cardmatch
