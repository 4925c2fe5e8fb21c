#include "list_files.h"

namespace cardmatch {
namespace {

using testing::HasSubstr;

struct Documents : ListFiles {
    [[nodiscard]] WordList page(const QByteArray& body, const ListOptions& options = {}) const {
        return readFile(write("<!DOCTYPE html><title>x</title>" + body), options);
    }

    [[nodiscard]] WordList markdown(const QByteArray& text) const {
        return readFile(write(text, "notes.md"));
    }

    [[nodiscard]] QString writeDocx(const QByteArray& body) const {
        return writeArchive(
            "words.docx",
            {{"[Content_Types].xml", "<Types/>"},
             {"_rels/.rels", "<r><r Type='x/officeDocument' Target='/word/main.xml'/></r>"},
             {"word/_rels/main.xml.rels", "<r><r Type='x/styles' Target='styles.xml'/>"
                                          "<r Id='p' Target='media/owl.png'/></r>"},
             {"word/styles.xml", "<s><style styleId='Titre1'><name val='heading 1'/></style>"
                                 "<style styleId='Secret'><rPr><vanish/></rPr></style></s>"},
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
    EXPECT_EQ(list.notes.columnNames, Texts({"Left", "Right"}));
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

TEST_F(Documents, EachOfJoinedTablesHidesItsOwnColumns) {
    const WordList list = page("<table><col><col hidden><tr><td>owl<td>mark<td>Eule</table>"
                               "<table><col hidden><tr><td>note<td>eel<td>Aal</table>",
                               {.columns = {{2, 3}}});
    EXPECT_EQ(pairsOf(list), "eel¦Aal");
    EXPECT_EQ(skippedPlacesOf(list), "row 1, column 1, column 2, column 1");
}

TEST_F(Documents, AMarkOnEveryRowMakesNoHeader) {
    EXPECT_EQ(pairsOf(page("<table><tr><th>owl<th>Eule<tr><th>eel<th>Aal</table>")),
              "owl¦Eule¶eel¦Aal");
}

TEST_F(Documents, WordsCellsKeepTheirColumns) {
    const QByteArray cells = "<tc><p><r><t>owl</t></r></p></tc><tc><p><r><t>Eule</t></r></p></tc>";
    EXPECT_EQ(pairsOf(readFile(
                  writeDocx("<tbl><tr><trPr><gridBefore val='2'/></trPr>" + cells + "</tr></tbl>"),
                  {.columns = {{3, 4}}})),
              "owl¦Eule");
}

TEST_F(Documents, KvtmlNamesItsLanguages) {
    const WordList list =
        readFile(write("<kvtml><identifiers><identifier id='1'><name>German</name></identifier>"
                       "</identifiers><e><o>owl</o><t>Eule</t></e></kvtml>"));
    EXPECT_EQ(list.notes.columnNames, Texts({"", "German"}));
}

TEST_F(Documents, AnOpenDocumentWithAPasswordIsRefused) {
    EXPECT_THAT(refusalOf(writeArchive("a.odt", {{"content.xml", "cipher"},
                                                 {"META-INF/manifest.xml",
                                                  "<m><file><encryption-data/></file></m>"}})),
                HasSubstr("without a password"));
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

TEST_F(Documents, APageHasTheEntitiesAndTheLeniencyOfHtml5) {
    EXPECT_EQ(
        pairsOf(page("<table><tr><td>&ccaron;aj<td>it&#146;s<tr><td>x<5<td>&frac13;</table>")),
        "čaj¦it’s¶x<5¦⅓");
    EXPECT_EQ(page(QByteArray("<font size=2>owl - Eule<br>").repeated(300)).pairs.size(), 300);
}

TEST_F(Documents, AFormulaIsNeverOnACardUnannounced) {
    const auto doubtsOfSide = [&](const QByteArray& side) {
        return doubtsOf(page("<table><tr><td>owl<td>Eule<tr><td>half<td>" + side + "</table>"));
    };
    for (const char* side : {"<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "$\\frac{1}{2}$",
                             "$$a+b$$", "$x+1$", "\\sqrt{2}", "(\\pi)"}) {
        EXPECT_NE(doubtsOfSide(side).find("cannot show"), std::string::npos) << side;
    }
    for (const char* side : {"$5 or $6", "$5/$10", "C:\\temp"}) {
        EXPECT_EQ(doubtsOfSide(side), "") << side;
    }
}

TEST_F(Documents, WhatIsHiddenStaysOut) {
    EXPECT_EQ(pairsOf(page("<style>@media print {.a {display: none} .b {display: none}} "
                           "p, td.h { display: none }</style><table><tr><td class=a>owl"
                           "<td class='x h'>mark<td class=b>Eule</table>")),
              "owl¦Eule");
    EXPECT_EQ(pairsOf(page("<table><col><col hidden><tr><td>owl<td>mark<td>Eule</table>")),
              "owl¦Eule");
    EXPECT_EQ(
        pairsOf(readFile(writeOpenDocument(
            "<text><p>owl - Eule</p><section display='none'><p>Ben - slow</p></section></text>"))),
        "owl¦Eule");
    EXPECT_EQ(pairsOf(readFile(writeOpenDocument(
                  "<spreadsheet><table><table-column/><table-column "
                  "visibility='collapse'/><table-row><table-cell><p>owl</p></table-cell>"
                  "<table-cell><p>mark</p></table-cell><table-cell><p>Eule</p></table-cell></"
                  "table-row></table></spreadsheet>"))),
              "owl¦Eule");
    EXPECT_EQ(pairsOf(readFile(writeDocx(
                  "<p><r><t>owl - Eule</t></r><r><rPr><rStyle val='Secret'/></rPr><t>n</t></r></p>"
                  "<p><pPr><pStyle val='Secret'/></pPr><r><t>Ben - slow</t></r></p>"))),
              "owl¦Eule");
}

TEST_F(Documents, EachCropOfAPictureIsItsOwn) {
    const auto row = [](const QByteArray& picture) {
        return "<tr><tc><p><r>" + picture + "</r></p></tc><tc><p><r><t>x</t></r></p></tc></tr>";
    };
    const WordList list = readFile(
        writeDocx("<tbl>" + row("<blipFill><blip embed='p'/><srcRect r='50000'/></blipFill>") +
                  row("<imagedata id='p' croptop='16384f'/>") + "</tbl>"));
    EXPECT_EQ(pairsOf(list), "word/media/owl.png¦x¶word/media/owl (2).png¦x");
    EXPECT_THAT(list.heldPictures.at("word/media/owl.png").margins,
                testing::ElementsAre(0, 0, 0.5, 0));
    EXPECT_THAT(list.heldPictures.at("word/media/owl (2).png").margins,
                testing::ElementsAre(0, 0.25, 0, 0));
}

TEST_F(Documents, SignsOfSpecialFontsAreReadOrAnnounced) {
    const WordList list = readFile(writeDocx(
        "<p><r><sym font='Symbol' char='F070'/><t> - pi</t></r></p>"
        "<p><r><rPr><rFonts ascii='Symbol'/></rPr><t>W³</t></r><r><t> - ohm</t></r></p>"));
    EXPECT_EQ(pairsOf(list), "π¦pi¶Ω≥¦ohm");
    EXPECT_EQ(doubtsOf(list), "");
    EXPECT_THAT(doubtsOf(readFile(
                    writeDocx("<p><r><sym font='Wingdings' char='F051'/><t> - plane</t></r></p>"))),
                HasSubstr("special sign"));
}

TEST_F(Documents, JoinedTablesAreNotCalledOne) {
    const WordList list = page("<h2>Birds</h2><table><tr><td>owl<td>Eule</table><h2>Fish</"
                               "h2><table><tr><td>eel<td>Aal</table><p>Well, go.");
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶eel¦Aal");
    EXPECT_THAT(ListWords::skip(list.notes.skipped.at(0)), testing::Not(HasSubstr("Birds")));
}

TEST_F(Documents, MarkdownsStructureCounts) {
    EXPECT_EQ(pairsOf(markdown("* **snow owl** `Eule`\n* **tit** `Meise, die`")),
              "snow owl¦Eule¶tit¦Meise, die");
    EXPECT_EQ(pairsOf(markdown("Q: Parts?\nA:\n* root\n* leaf\n\nQ: Food?\nA: Light")),
              "Parts?¦root\nleaf¶Food?¦Light");
    EXPECT_EQ(pairsOf(markdown("X | Y\n--|--\n2*3*4 | List<T>\n~~old~~ new | un*der*go")),
              "2*3*4¦List<T>¶new¦undergo");
}

TEST_F(Documents, AListOfTagsStaysText) {
    EXPECT_EQ(pairsOf(readFile(write("<html>\troot\n<table>\tgrid"))), "<html>¦root¶<table>¦grid");
}

TEST_F(Documents, APasteUsesItsHtmlOnlyForATable) {
    EXPECT_EQ(pairsOf(readPasted("owl\nEule\ntit\nMeise", {},
                                 "<table><tr><td><p>owl</p></td><td><p>Eule</p></td></tr>"
                                 "<tr><td><p>tit</p></td><td><p>Meise</p></td></tr></table>")),
              "owl¦Eule¶tit¦Meise");
    EXPECT_EQ(pairsOf(readPasted("owl\tEule", {}, "<table><tr><td>owl Eule</table>")), "owl¦Eule");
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
    const WordList list = readFile(writeDocx(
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
    const WordList list =
        readFile(writeDocx("<p><pPr><tabs><tab/></tabs></pPr><r><t>owl</t><tab/><t>Eule</t><br/>"
                           "<t>half</t><tab/></r><oMath><r><t>1</t></r></oMath></p>"));
    EXPECT_EQ(pairsOf(list), "owl¦Eule¶half¦1");
    EXPECT_THAT(doubtsOf(list), HasSubstr("equations"));
}

TEST_F(Documents, OpenDocumentTextLeavesOutItsNotes) {
    const WordList list = readFile(writeOpenDocument(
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
    const WordList list = readFile(path);
    EXPECT_EQ(pairsOf(list), "50 %¦half");
    EXPECT_EQ(skippedPlacesOf(list), "row 1000001, sheet “Old”");
    EXPECT_EQ(pairsOf(readFile(path, {.sheet = "Old"})), "x¦x");
}

TEST_F(Documents, KvtmlIsReadInBothVersions) {
    const WordList list = readFile(write(
        "<?xml version='1.0'?><!DOCTYPE kvtml PUBLIC 'kvtml2.dtd' 'kvtml2.dtd'><kvtml>"
        "<information><title>Birds</title></information><entries><entry>"
        "<translation id='1'><text>Eule</text><sound>e.ogg</sound></translation>"
        "<translation id='0'><text>owl</text><example><text>x</text></example></translation>"
        "</entry></entries><lessons><container><entry id='0'/></container></lessons></kvtml>"));
    EXPECT_EQ(pairsOf(list), "owl¦Eule+e.ogg");
    EXPECT_EQ(list.title, "Birds");
    EXPECT_EQ(pairsOf(readFile(write("<?xml version='1.0' encoding='ISO-8859-1'?><kvtml><e>"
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

TEST_F(Documents, CountlessAttributesAreRefused) {
    const QByteArray tag = "<p" + numbered(" a#=''", 300) + ">x</p>";
    for (const auto& [content, name] :
         {std::pair<QByteArray, QString>(tag, "a.html"),
          {tag, "a.md"},
          {"#html:true\nowl\t" + tag, "a.txt"},
          {"<p" + numbered(" a#", 100'000) + '>', "a.html"},
          {"<kvtml" + numbered(" a#=''", 60'000) + "/>", "a.kvtml"},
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
    const WordList list = readFile(
        write(busy + numbered("<tr><td>größer #</td><td>更大 &amp; #</td></tr>", 3000), "a.html"));
    ASSERT_EQ(list.pairs.size(), 3000);
    for (std::size_t index = 0; index < list.pairs.size(); ++index) {
        EXPECT_EQ(list.pairs[index].sides[0].source + list.pairs[index].sides[1].source,
                  filled("größer %1更大 & %1", {std::to_string(index)}));
    }
}

TEST_F(Documents, SwollenOnesAreRefused) {
    EXPECT_THAT(refusalOf(write(QByteArray("<div>").repeated(1'000'001), "a.html")),
                HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(write(QByteArray(4'000'001, '>'), "a.md")),
                HasSubstr("4 MB of Markdown"));
    EXPECT_THAT(refusalOf(writeDocx(QByteArray("<p>").repeated(300))), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeDocx(QByteArray(21'000'000, 'x'))), HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(write("<!DOCTYPE kvtml [<!ENTITY a 'b'>]><kvtml/>")),
                HasSubstr("too complex"));
    EXPECT_THAT(refusalOf(writeOpenDocument(
                    "<spreadsheet><table><table-row number-rows-repeated='2000000000'>"
                    "<table-cell><p>x</p></table-cell></table-row></table></spreadsheet>")),
                HasSubstr("100000 rows"));
}

} // namespace
} // namespace cardmatch
