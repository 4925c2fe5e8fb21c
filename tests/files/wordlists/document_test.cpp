#include "list_files.h"

namespace cardmatch {
namespace {

using testing::HasSubstr;

struct Documents : ListFiles {
    [[nodiscard]] WordList page(const QByteArray& body, const ListOptions& options = {}) const {
        return readWordList(write("<!DOCTYPE html><title>x</title>" + body), options);
    }

    [[nodiscard]] WordList markdown(const QByteArray& text) const {
        return readWordList(write(text, "notes.md"));
    }

    [[nodiscard]] QString writeDocx(const QByteArray& body) const {
        return writeArchive(
            "words.docx",
            {{"[Content_Types].xml", "<Types/>"},
             {"_rels/.rels", "<r><r Type='x/officeDocument' Target='/word/main.xml'/></r>"},
             {"word/_rels/main.xml.rels", "<r><r Type='x/styles' Target='styles.xml'/>"
                                          "<r Id='p' Target='media/owl.png'/></r>"},
             {"word/styles.xml", "<s><style styleId='Titre1'><name val='heading 1'/></style></s>"},
             {"word/media/owl.png", "pixels"},
             {"word/main.xml", "<document><body>" + body + "</body></document>"}});
    }

    [[nodiscard]] QString writeOpenDocument(const QByteArray& body) const {
        return writeArchive(
            "words.odf", {{"mimetype", ""},
                          {"content.xml",
                           "<document-content><automatic-styles>"
                           "<style name='up'><text-properties text-position='33% 58%'/></style>"
                           "<style name='off'><table-properties display='false'/></style>"
                           "<style name='P1' parent-style-name='Title'/></automatic-styles><body>" +
                               body + "</body></document-content>"}});
    }
};

TEST_F(Documents, APageIsReadAsABrowserShowsIt) {
    const WordList list =
        page("<style>td{}</style><h1>Sums &amp; more</h1><table><tr><th>Left<th>Right"
             "<tr><td><p>two\n  <b>thirds</b></p><td>2<span style='vertical-align: super'>2</span>"
             "<tr><td>up<br>down<td><span hidden>no</span>caf&eacute;<script>x</script>"
             "<tr><td><img src='red%20fox.png'><td>1 < 2</table>");
    EXPECT_EQ(pairsOf(list), "two thirds¦2²¶up\ndown¦café¶red fox.png¦1 < 2");
    EXPECT_EQ(list.title, "Sums & more");
    EXPECT_EQ(list.columnNames, QStringList({"Left", "Right"}));
    EXPECT_EQ(doubtsOf(list), "");
}

TEST_F(Documents, MergedCellsKeepTheOthersInTheirColumns) {
    const WordList list = page("<table><tr><td rowspan=2>Birds<td>owl<td>Eule<tr><td>tit<td>Meise"
                               "<tr><td colspan=2>none<td>keine</table>",
                               {.columns = {{2, 3}}});
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(skippedPlacesOf(list), "row 3, column 1");
}

TEST_F(Documents, LikeTablesAreJoinedAndOthersCanBeChosen) {
    const QByteArray body = "<h2>Verbs</h2><table><tr><td>go<td>went<td>gone</table>"
                            "<h2>Birds</h2><table><tr><td>owl<td>Eule</table>"
                            "<table><tr><td><table><tr><th>Fish<th>Fisch<tr><td>eel<td>Aal</table>"
                            "</table><p>Well, learn them.";
    const WordList list = page(body);
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶eel¦Aal");
    EXPECT_EQ(skippedPlacesOf(list), "row 2, sheet “Verbs”, sheet “Text”");
    EXPECT_EQ(pairsOf(page(body, {.sheet = "verbs"})), "go¦went");
}

TEST_F(Documents, ATypedListOutweighsASmallTable) {
    EXPECT_EQ(pairsOf(page("<table><tr><td>Pupil<td>Class</table><h2>Set 1 - birds</h2>"
                           "<ol><li>owl - Eule<li><i>tit</i> - Meise</ol>")),
              "owl¦Eule¶tit¦Meise");
}

TEST_F(Documents, HeadingsCanBeQuestions) {
    const WordList list = markdown("## owl\nEule\n## Why?\nSo, and\n\nthus\n## tit\nMeise");
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶Why?¦So, and\n\nthus¶tit¦Meise");
    EXPECT_EQ(list.title, "");
    EXPECT_THAT(doubtsOf(list), HasSubstr("--sheet"));
    EXPECT_EQ(pairsOf(markdown("# 1\nowl - Eule\n# 2\ntit - Meise\n# 3\nox - Ochse")),
              "owl¦Eule¶tit¦Meise¶ox¦Ochse");
}

TEST_F(Documents, CellsCanEachHoldAPair) {
    const QByteArray body = "<table><tr><td>owl: Eule<td>tit: Meise</table>";
    EXPECT_EQ(pairsOf(page(body)), "owl¦Eule¶tit¦Meise");
    EXPECT_THAT(doubtsOf(page(body)), HasSubstr("--sheet"));
    EXPECT_EQ(pairsOf(page(body, {.sheet = "Table 1"})), "owl: Eule¦tit: Meise");
}

TEST_F(Documents, APageDeclaresItsEncoding) {
    const WordList list = page("<meta charset=windows-1251><table><tr><td>yes<td>\xE4\xE0</table>");
    EXPECT_EQ(pairsOf(list), "yes¦да");
    EXPECT_EQ(doubtsOf(list), "");
}

TEST_F(Documents, AListOfTagsStaysText) {
    EXPECT_EQ(pairsOf(readWordList(write("<html>\troot\n<table>\tgrid"))),
              "<html>¦root¶<table>¦grid");
}

TEST_F(Documents, APasteUsesItsHtmlOnlyForATable) {
    EXPECT_EQ(pairsOf(readPastedList("owl\nEule\ntit\nMeise", {},
                                     "<table><tr><td><p>owl</p></td><td><p>Eule</p></td></tr>"
                                     "<tr><td><p>tit</p></td><td><p>Meise</p></td></tr></table>")),
              "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(pairsOf(readPastedList("owl\tEule", {}, "<table><tr><td>owl Eule</table>")),
              "owl¦Eule");
}

TEST_F(Documents, MarkdownLosesItsMarks) {
    const WordList list =
        markdown("---\ntags: birds\n---\n# Birds\n\n- **owl** - [Eule](x)\n- `tit` - Meise\n");
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(list.title, "Birds");
    EXPECT_EQ(pairsOf(markdown("owl\tEule\ntit\tMeise")), "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(pairsOf(markdown("owl\nEule\n\ntit\nMeise")), "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(pairsOf(markdown("XX | YY\n--|--\n*or* | \\|\nup | a<br>b")), "or¦|¶up¦a\nb");
}

TEST_F(Documents, WordsTablesAreReadWithTheirChangesAccepted) {
    const WordList list = readWordList(writeDocx(
        "<p><pPr><pStyle val='Titre1'/></pPr><r><t>Quiz</t></r></p><tbl>"
        "<tr><trPr><tblHeader/></trPr><tc><p><r><t>x</t></r></p></tc><tc><p><r><t>y</t></r></p></"
        "tc></tr>"
        "<tr><tc><p><r><t>O</t></r><r><rPr><vertAlign val='subscript'/></rPr><t>2</t></r></p></tc>"
        "<tc><p><del><r><t>no</t></r></del><ins><r><t>oxy</t></r></ins><r><t>gen</t></r>"
        "<r><rPr><vanish/></rPr><t>no</t></r></p><p><r><t>gas</t></r></p></tc></tr>"
        "<tr><tc><p><r><drawing><blip embed='p'/></drawing></r></p></tc>"
        "<tc><p><r><t>owl</t></r></p></tc></tr></tbl>"));
    EXPECT_EQ(pairsOf(list), "O₂¦oxygen\ngas¶word/media/owl.png¦owl");
    EXPECT_EQ(list.title, "Quiz");
    EXPECT_EQ(list.readMedia("word/media/owl.png"), "pixels");
    EXPECT_EQ(list.readMedia("other.png"), "");
}

TEST_F(Documents, WordsParagraphsAreTypedLines) {
    const WordList list = readWordList(
        writeDocx("<p><pPr><tabs><tab/></tabs></pPr><r><t>owl</t><tab/><t>Eule</t><br/>"
                  "<t>half</t><tab/></r><oMath><r><t>1</t></r></oMath></p>"));
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶half¦1");
    EXPECT_THAT(doubtsOf(list), HasSubstr("equations"));
}

TEST_F(Documents, OpenDocumentTextLeavesOutItsNotes) {
    const WordList list = readWordList(writeOpenDocument(
        "<text><p style-name='P1'>Sums</p><list><list-item><p>3<span style-name='up'>3</span> = 27"
        "<note><p>hard</p></note></p></list-item></list><p>a<s c='2'/>b = c</p></text>"));
    EXPECT_EQ(pairsOf(list), "3³¦27¶a  b¦c");
    EXPECT_EQ(list.title, "Sums");
}

TEST_F(Documents, OpenDocumentSheetsRepeatAndHideTheirCells) {
    const QString path = writeOpenDocument(
        "<spreadsheet><table name='Old' style-name='off'><table-row>"
        "<table-cell number-columns-repeated='2'><p>x</p></table-cell></table-row></table>"
        "<table name='New'><table-row number-rows-repeated='999999'>"
        "<table-cell number-columns-repeated='16384'/></table-row><table-row>"
        "<table-cell value='0.5'><annotation><p>hm</p></annotation><p>50 %</p></table-cell>"
        "<table-cell><p>half</p></table-cell></table-row><table-row visibility='filter'>"
        "<table-cell number-columns-repeated='2'><p>y</p></table-cell></table-row></table>"
        "</spreadsheet>");
    const WordList list = readWordList(path);
    EXPECT_EQ(pairsOf(list), "50 %¦half");
    EXPECT_EQ(skippedPlacesOf(list), "row 1000001, sheet “Old”");
    EXPECT_EQ(pairsOf(readWordList(path, {.sheet = "Old"})), "x¦x");
}

TEST_F(Documents, KvtmlIsReadInBothVersions) {
    const WordList list = readWordList(write(
        "<?xml version='1.0'?><!DOCTYPE kvtml PUBLIC 'kvtml2.dtd' 'kvtml2.dtd'><kvtml>"
        "<information><title>Birds</title></information><entries><entry>"
        "<translation id='1'><text>Eule</text><sound>e.ogg</sound></translation>"
        "<translation id='0'><text>owl</text><example><text>x</text></example></translation>"
        "</entry></entries><lessons><container><entry id='0'/></container></lessons></kvtml>"));
    EXPECT_EQ(pairsOf(list), "owl¦Eule+e.ogg");
    EXPECT_EQ(list.title, "Birds");
    EXPECT_EQ(pairsOf(readWordList(write("<?xml version='1.0' encoding='ISO-8859-1'?><kvtml><e>"
                                         "<o>gull</o><t>M\xF6we</t></e></kvtml>"))),
              "gull¦Möwe");
}

QByteArray numbered(const QByteArray& pattern, int count) {
    QByteArray all;
    for (int number = 0; number < count; ++number) {
        all += QByteArray(pattern).replace('#', QByteArray::number(number));
    }
    return all;
}

TEST_F(Documents, CountlessAttributesAndNamesAreRefused) {
    const QByteArray tag = "<p" + numbered(" a#=''", 60'000) + ">x</p>";
    for (const auto& [content, name] :
         {std::pair<QByteArray, QString>(tag, "a.html"),
          {tag, "a.md"},
          {"#html:true\nowl\t" + tag, "a.txt"},
          {"<p>" + numbered("<t#/>", 30'000), "a.html"},
          {"<p" + QByteArray(" a").repeated(600'000) + '>', "a.html"},
          {"<kvtml>" + tag + "</kvtml>", "a.kvtml"},
          {"<kvtml>" + QByteArray("<p" + numbered(" a#=''", 5000) + "/>").repeated(10) + "</kvtml>",
           "a.kvtml"},
          {"<kvtml" + numbered(" xmlns:a#='b'", 5000) + '>' + QByteArray("<p/>").repeated(50'000) +
               "</kvtml>",
           "a.kvtml"},
          {"<!DOCTYPE kvtml [<!ATTLIST e a CDATA 'b'>]><kvtml/>", "a.kvtml"}}) {
        EXPECT_THAT(refusalOf(write(content, name)), HasSubstr("too complex"))
            << content.left(40).constData();
    }
}

TEST_F(Documents, ALongPageWithBusyTagsIsReadWhole) {
    const QByteArray busy = "<table" + numbered(" data-a#='b'", 100) +
                            "><img src='data:" + QByteArray(2'000'000, 'A') + "'>";
    const WordList list = readWordList(
        write(busy + numbered("<tr><td>größer #</td><td>更大 &amp; #</td></tr>", 3000), "a.html"));
    ASSERT_EQ(list.rows.size(), 3000);
    for (std::size_t index = 0; index < list.rows.size(); ++index) {
        EXPECT_EQ(list.rows[index].first + list.rows[index].second,
                  QString("größer %1更大 & %1").arg(index));
    }
}

TEST_F(Documents, SwollenOnesAreRefused) {
    EXPECT_THAT(refusalOf(write(QByteArray("<div>").repeated(300), "a.html")),
                HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(write(QByteArray(300, '>') + " x", "a.md")), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeDocx(QByteArray("<p>").repeated(300))), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeDocx(QByteArray(2'000'000, 'x'))), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(write("<!DOCTYPE kvtml [<!ENTITY a 'b'>]><kvtml/>")),
                HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeOpenDocument(
                    "<spreadsheet><table><table-row number-rows-repeated='2000000000'>"
                    "<table-cell><p>x</p></table-cell></table-row></table></spreadsheet>")),
                HasSubstr("has more than"));
}

} // namespace
} // namespace cardmatch
