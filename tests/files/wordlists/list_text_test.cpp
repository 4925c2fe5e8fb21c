#include "list_files.h"

namespace cardmatch {
namespace {

struct Expected {
    const char* text;
    const char* pairs;
    const char* skipped = "";
    const char* doubt = nullptr; ///< A part of it.
};

void expectReadings(std::initializer_list<Expected> readings) {
    for (const Expected& reading : readings) {
        SCOPED_TRACE(reading.text);
        const WordList list = readPasted(reading.text);
        EXPECT_EQ(pairsOf(list), reading.pairs);
        EXPECT_EQ(skippedPlacesOf(list), reading.skipped);
        if (reading.doubt) {
            EXPECT_THAT(doubtsOf(list), testing::HasSubstr(reading.doubt));
        } else {
            EXPECT_EQ(doubtsOf(list), "");
        }
        EXPECT_EQ(readPasted(reading.text, list.notes.used).pairs, list.pairs);
    }
}

constexpr const char* twoFruits = "apple¦Apfel¶pear¦Birne";

TEST(ListText, TellsSeparatorsFromPunctuation) {
    expectReadings({
        {"car;Auto, Wagen\nway;Weg, Art", "car¦Auto, Wagen¶way¦Weg, Art"},
        {"car,Auto; Wagen\nway,Weg; Art", "car¦Auto; Wagen¶way¦Weg; Art"},
        {"car - Auto, Wagen\nway - Weg, Art", "car¦Auto, Wagen¶way¦Weg, Art"},
        {"car,Auto, Wagen\nway,Weg", "car¦Auto, Wagen¶way¦Weg", "", "line 1"},
        {"0,25 = quarter\n0,1 = tenth", "0,25¦quarter¶0,1¦tenth"},
        {"9 - 4,5\n8 - 1,7", "9 - 4¦5¶8 - 1¦7"},
        {"apple，Apfel\npear，Birne", twoFruits},
        {"apple :: Apfel\npear :: Birne", twoFruits},
        {"apple    Apfel\npear     Birne", twoFruits},
        {"apple\nApfel\n\npear\nBirne\n", twoFruits},
        {"sep=|\napple|Apfel\npear|Birne", twoFruits, "line 1"},
        {"sep=;\napple,Apfel\npear,Birne", twoFruits, "line 1"},
        {"| Word | German |\n|---|---|\n| apple | Apfel |", "apple¦Apfel", "row 1"},
        {"apple Apfel\npear Birne", twoFruits, "", "--separator"},
        {"x,y;z", "x,y¦z", "", "--separator"},
        {"apple\nice-cream\npear", "", "line 1, line 2, line 3", "--separator"},
    });
}

TEST(ListText, ReadsTypedLines) {
    expectReadings({
        {"1. apple - Apfel\n2) pear – Birne", twoFruits},
        {"1.\tapple - Apfel\n2.\tpear - Birne", twoFruits},
        {"1. apple, Apfel\n2. pear, Birne", twoFruits},
        {"- apple: Apfel\n- pear: Birne", twoFruits},
        {"• apple→Apfel\n• pear => Birne", twoFruits},
        {"apple = Apfel\npear - Birne", twoFruits},
        {"X-ray - Röntgen\nT-shirt\nice -Eis", "X-ray¦Röntgen¶ice¦Eis", "line 2"},
        {"9 - 4 = 5\n8 : 2 = 4\n3-5=-2", "9 - 4¦5¶8 : 2¦4¶3-5¦-2"},
        {"one - eins\ntwo - zwei\n9 - 4 = 5", "one¦eins¶two¦zwei¶9 - 4¦5"},
        {"🍎 - Apfel\n🍐 = Birne", "🍎¦Apfel¶🍐¦Birne"},
        {"1: eins\n2: zwei", "1¦eins¶2¦zwei"},
        {"8:30 - halb neun\n9:00 - neun Uhr", "8:30¦halb neun¶9:00¦neun Uhr"},
        {"1. April - joke\n6. Dezember - boots", "1. April¦joke¶6. Dezember¦boots"},
        {"Topic: fruit\napple - Apfel\npear - Birne", twoFruits, "line 1"},
        {"apple = Apfel\nplum =\npear = Birne", twoFruits, "line 2"},
        {"- Apple: Apfel\n-Pear: Birne", "Apple¦Apfel¶Pear¦Birne"},
        {"-Apple: Apfel\n-plum: Pflaume\n-Pear: Birne", "Apple¦Apfel¶plum¦Pflaume¶Pear¦Birne"},
        {"-less = ohne\n-ful = voll", "-less¦ohne¶-ful¦voll"},
        {"a:b\nc:d\ne:f\ng:h\nup:auf: oben", "a¦b¶c¦d¶e¦f¶g¦h¶up¦auf: oben", "", "--separator"},
        {"up - auf - oben", "up¦auf - oben", "", "--separator"},
    });
}

TEST(ListText, ReadsQuotesAsTheirWriterMeantThem) {
    expectReadings({
        {"\"x, y\",\"say \"\"ah\"\"\"\r\n\"two\r\nlines\",z", "x, y¦say \"ah\"¶two\nlines¦z"},
        {"\"No\" I said,nein\n\"open,auf\nshut,zu", "\"No\" I said¦nein¶\"open¦auf¶shut¦zu"},
        {"7\" record,\"small, black\"\nx,y", "7\" record¦small, black¶x¦y"},
        {"\"Go\"\tLos\nup\tauf\nshut\tzu", "\"Go\"¦Los¶up¦auf¶shut¦zu"},
        {"\"x\ty\"\tz\nup\tauf\nshut\tzu", "x\ty¦z¶up¦auf¶shut¦zu"},
        {"ditto\t\"\nup\tauf\ninch\t\"", "ditto¦\"¶up¦auf¶inch¦\""},
        {"\"two\nlines\"\tz\n7\" record\tSingle", "two\nlines¦z¶7\" record¦Single"},
        {"<i>,&amp;\n0042,=A1*2", "<i>¦&amp;¶0042¦=A1*2"},
    });
}

TEST(ListText, FindsQuizletsRowSeparators) {
    expectReadings({
        {"apple,Apfel;pear,Birne;", twoFruits},
        {"apple\tApfel;pear\tBirne", twoFruits},
        {"apple,Apfel;\npear,Birne;\n", twoFruits},
        {"red, green;rot, grün", "red, green¦rot, grün"},
        {"apple##Apfel@@pear##Birne", twoFruits},
        {"apple - Apfel; pear - Birne", twoFruits},
    });
    const WordList list = readPasted("up TO auf\noben\n\nshut TO zu",
                                     {.separator = " TO ", .rowSeparator = R"(\n\n)"});
    EXPECT_EQ(pairsOf(list), "up¦auf\noben¶shut¦zu");
    EXPECT_EQ(ListWords::place(list.pairs.back().where), "row 2");
}

TEST(ListText, ShowsAnkisFieldsAsAnkiDoes) {
    expectReadings({
        {"#separator:Semicolon\n#html:true\n#deck column:1\n"
         "Food;\"<div>fish &amp; "
         "chips</div><div>&lt;hot&gt;</div>\";\"caf&eacute;&#33;[sound:c.ogg]\"\n"
         "Food;\"<img src=\"\"red%20plum.png\"\">\";<ruby>梅<rt>うめ</rt></ruby>\n"
         "Food;[sound:d.ogg];pear",
         "fish & chips\n<hot>¦café!+c.ogg¶red plum.png¦梅¶d.ogg¦pear",
         "line 1, line 2, line 3, column 1"},
        {"#separator:tab\n#html:false\nfront\tback\n<i>\t&amp;", "front¦back¶<i>¦&amp;",
         "line 1, line 2"},
        {"<i>up</i>\tauf[sound:a.ogg]", "up¦auf+a.ogg"},
        {"#separator:tab\n#html:true\nup\tauf[sound:a&amp;b.ogg][sound:c.ogg]", "up¦auf+a&b.ogg",
         "line 1, line 2", "only the first"},
        {"up[sound:a.ogg]\tup[sound:a.ogg]<hr id=answer>auf", "up+a.ogg¦auf"},
        {"{{c1::Owls}} hoot.\tbirds\t[sound:o.ogg]", "[…] hoot.+o.ogg¦Owls"},
        {"{{c1::Owls}} hoot.<img src=o.png>[sound:o.ogg]\tbirds", "[…] hoot.+o.png+o.ogg¦Owls"},
        {"#html:true\nm<sup>3</sup>\tm<sup>3</sup><hr id=answer>1 < 2 & CO<sub>2</sub>\n"
         "e<sup>iπ</sup>\t-1",
         "m³¦1 < 2 & CO₂¶e^(iπ)¦-1", "line 1"},
        {"#separator:tab\n#fruit\n#html:false\napple\tApfel\n#plum\tPflaume\n\"#\"\tRaute",
         "apple¦Apfel¶#¦Raute", "line 1, line 2, line 3, line 5"},
        {"#guid column:1\n#x7\tapple\tApfel\ny8\tpear\tBirne", twoFruits, "line 1, column 1"},
    });
}

TEST(ListText, MakesAPairOfEachGapInACloze) {
    expectReadings({
        {"#html:true\n{{c1::Oslo::city}} is in <b>{{c2::Norway}}</b>.\tnorth",
         "[…] is in Norway.¦Oslo¶Oslo is in […].¦Norway", "line 1"},
        {"#separator:tab\n#deck column:1\nArt\t{{c1::red}} and {{c1::light {{c2::blue}}}}",
         "[…] and […]¦red, light blue¶red and light […]¦blue", "line 1, line 2"},
        {"#html:true\nI {{c1::went::go}}.\tx\nI {{c1::ate::eat}}.\tx", "I [go].¦went¶I [eat].¦ate",
         "line 1"},
        {"#html:true\n{{c1,2::Oslo}} is {{c2::cold}}\tx", "[…] is cold¦Oslo¶[…] is […]¦Oslo, cold",
         "line 1"},
        {"#html:true\nIt is {{c1::red <img src=r.png>}}\tx\n{{c1::<img src=s.png>}} shines\tx",
         "It is […]¦red+r.png¶[…] shines¦s.png", "line 1"},
        {"#separator:tab\n{{c1::image-occlusion:rect:left=.1}}\tx\nup\tauf", "up¦auf",
         "line 1, line 2"},
    });
}

TEST(ListText, MarkupThatCardsCannotShowIsAnnounced) {
    expectReadings({
        {"#html:true\nroot\t\\(\\sqrt{2}\\)", "root¦\\(\\sqrt{2}\\)", "line 1", "has a formula"},
        {"square\t$x^2$\nhalf\t[$]1/2[/$]", "square¦$x^2$¶half¦[$]1/2[/$]", "",
         "“$x^2$” in line 1"},
        {"cheap\t$2 or $3\npath\tC:\\x", "cheap¦$2 or $3¶path¦C:\\x"},
        {"#html:true\n<div class=tags>German::Fruit</div>apple\tApfel", "apple¦Apfel", "line 1"},
    });
}

TEST(ListText, HeadersSetTheLanguages) {
    const auto languagesOf = [](const char* header, const ListOptions& options = {}) {
        const Voices voices =
            readPasted(QString(header) + "\nowl,búho\nhen,gallina", options).voices;
        return voices[0].language + ',' + voices[1].language;
    };
    EXPECT_EQ(languagesOf("English,Español"), "en,es");
    EXPECT_EQ(languagesOf("English,Español", {.columns = {{2, 1}}}), "es,en");
    EXPECT_EQ(languagesOf("Word in English,Meaning"), "en,");
    EXPECT_EQ(languagesOf("Question,Answer"), ",");
}

TEST(ListText, KeepsAPictureBesideAnkisText) {
    expectReadings({{"#html:true\nWho? <img src=a.png>\tAda\nWho? <img src=b.png>\tBo",
                     "Who?+a.png¦Ada¶Who?+b.png¦Bo", "line 1"}});
}

TEST(ListText, AColumnOfFilesJoinsASide) {
    expectReadings({
        {"owl,Eule,1.mp3\ngull,Möwe,\nhen,Huhn,3.mp3", "owl+1.mp3¦Eule¶gull¦Möwe¶hen+3.mp3¦Huhn"},
        {"1.mp3,owl,Eule\n2.mp3,hen,Huhn", "owl+1.mp3¦Eule¶hen+2.mp3¦Huhn"},
        {"owl,Eule,1.png,1.ogg\nhen,Huhn,2.png,2.ogg", "owl+1.png+1.ogg¦Eule¶hen+2.png+2.ogg¦Huhn"},
        {"owl\tEule\t[sound:1.mp3]\nhen\tHuhn\t[sound:2.mp3]", "owl+1.mp3¦Eule¶hen+2.mp3¦Huhn"},
        {"owl,Eule,de/eule.mp3\nhen,Huhn,de/huhn.mp3", "owl¦Eule+de/eule.mp3¶hen¦Huhn+de/huhn.mp3"},
        {"English,German,Example,Example audio,German audio\nowl,Eule,Die Eule ruft.,1.mp3,2.mp3",
         "owl¦Eule+2.mp3", "line 1, column 3, column 4"},
        {"owl,Eule,1.mp3,2.mp3\nhen,Huhn,3.mp3,4.mp3", "owl+1.mp3¦Eule¶hen+3.mp3¦Huhn", "column 4",
         "put on the first side"},
        {"owl,Eule,1.png,2.png\nhen,Huhn,3.png,4.png", "owl¦Eule¶hen¦Huhn", "column 3, column 4",
         "--columns"},
    });
}

TEST(ListText, ReadsSidesThatHaveNoSeparator) {
    expectReadings({
        {"* apple (Apfel)\n* pear (Birne)", twoFruits},
        {"up: auf\nto: zu\nup: oben\nto: nach", "up¦auf¶to¦zu¶up¦oben¶to¦nach"},
        {"apple - Apfel (m)\npear - Birne (f)", "apple¦Apfel (m)¶pear¦Birne (f)"},
        {"Q: apple\nA: Apfel\n---\nQ: pear,\nripe\nA: Birne", "apple¦Apfel¶pear,\nripe¦Birne",
         "line 3"},
        {"apple\tApfel\nrot\n\npear\tBirne\n", "apple¦Apfel\nrot¶pear¦Birne"},
    });
}

TEST(ListText, SkipsWhatCannotBeACard) {
    expectReadings(
        {{"apple,Apfel\nplum,#N/A\n#REF!,Feige\npear,Birne", twoFruits, "line 2, line 3"}});
    const QString longest(longestCardText, u'x');
    const WordList list = readPasted("up\t" + longest + "\nshut\tx" + longest);
    EXPECT_EQ(pairsOf(list), "up¦" + longest.toStdString());
    ASSERT_EQ(skippedPlacesOf(list), "line 2");
    EXPECT_THAT(ListWords::reason(list.notes.skipped[0]), testing::HasSubstr("x…” is too long"));
}

TEST(ListText, TakesItsTitleFromATitleRow) {
    const auto titleAbove = [](const QString& top) {
        return readPasted(top + "\napple,Apfel\npear,Birne").title;
    };
    EXPECT_EQ(titleAbove("Orchard  words"), "Orchard words");
    EXPECT_EQ(titleAbove("German,Unit 2"), "German – Unit 2");
    EXPECT_EQ(titleAbove("fruit\nEnglish,German"), "fruit");
    EXPECT_EQ(titleAbove("English,German"), "");
    EXPECT_EQ(titleAbove("plum"), "");
}

TEST(ListText, TellsHeadersAndTitlesFromPairs) {
    expectReadings({
        {"Anglais;Allemand\napple;Apfel\npear;Birne", twoFruits, "line 1"},
        {"Suomi,Русский\nomena,яблоко", "omena¦яблоко", "line 1"},
        {"Word (UK),Meaning in German:\napple,Apfel\npear,Birne", twoFruits, "line 1"},
        {"Side 1,Side 2\napple,Apfel\nSide 1,Side 2\npear,Birne", twoFruits, "line 1, line 3"},
        {"Fruit, mostly\nEnglish,German\napple,Apfel\npear,Birne", twoFruits, "line 1, line 2"},
        {"German - Unit 2\napple - Apfel\npear - Birne", twoFruits, "line 1"},
        {"# of eyes,two\napple,Apfel\npear,Birne", twoFruits, "line 1", "for a comment"},
        {"# fruit, fresh\napple,Apfel\npear,Birne", twoFruits, "line 1"},
        {"Dutch,Niederländisch\nGreek,Griechisch", "Dutch¦Niederländisch¶Greek¦Griechisch"},
        {"wet,dry\nfront,back\nold,new", "wet¦dry¶front¦back¶old¦new"},
        {"A,B\nC,D\nE,F", "A¦B¶C¦D¶E¦F"},
        {"answer,Antwort\napple,Apfel", "answer¦Antwort¶apple¦Apfel", "", "is a header.--header"},
        {"Fruit,German\napple,Apfel\npear,Birne", twoFruits, "line 1", "no header.--header"},
    });
}

TEST(ListText, PassesOverSpareColumns) {
    expectReadings({
        {"1,apple,Apfel\n2,pear,Birne", twoFruits, "column 1"},
        {",en,de\n0,apple,Apfel\n1,pear,Birne", twoFruits, "line 1, column 1"},
        {",apple,,Apfel,\n,pear,,Birne,", twoFruits},
        {"ID,Word,Notes,German\n40,apple,red,Apfel\n7,pear,,Birne", twoFruits,
         "line 1, column 1, column 3"},
        {"Key,Fruit,Meaning\nap:1,apple,Apfel\npe:2,pear,Birne", twoFruits, "line 1, column 1"},
        {"English,German,apple,Apfel\nEnglish,German,pear,Birne", twoFruits, "column 1, column 2"},
        {"Fruit,Obst,Picture\napple,Apfel,a.png\npear,Birne,p.png",
         "apple+a.png¦Apfel¶pear+p.png¦Birne", "line 1", "--header"},
        {"apple\t/ˈæpl/\tApfel\npear\t/per/\tBirne", twoFruits, "column 2"},
        {"https://x.invalid/7\tapple\tApfel\nwww.x.invalid\tpear\tBirne", twoFruits, "column 1"},
        {"812,apple,Apfel\n95,pear,Birne", twoFruits, "column 1", "--columns"},
        {"m,ox,Ochse\nf,cow,Kuh\nm,dog,Hund\nf,cat,Katze\nm,ram,Widder\nf,bee,Biene",
         "ox¦Ochse¶cow¦Kuh¶dog¦Hund¶cat¦Katze¶ram¦Widder¶bee¦Biene", "column 1"},
        {"1, ox, Ochse,x\n2, cow, Kuh,x\n3, dog, Hund,x\n4, cat, Katze,x\n5, bee, Biene,x",
         "ox¦Ochse¶cow¦Kuh¶dog¦Hund¶cat¦Katze¶bee¦Biene", "column 1, column 4"},
        {"Singular,Plural,German\napple,apples,Apfel\npear,pears,Birne", twoFruits,
         "line 1, column 2"},
        {"English,Respelling,German\napple,AP-ul,Apfel\npear,PAIR,Birne", twoFruits,
         "line 1, column 2"},
        {"id, word, German, x\n1, ox, Ochse,a\n2, cow, Kuh,\"b, c\"\n3, dog, Hund,d\n4, bee, "
         "Biene,e",
         "ox¦Ochse¶cow¦Kuh¶dog¦Hund¶bee¦Biene", "line 1, column 1, column 4"},
        {"1,eins\n2,zwei", "1¦eins¶2¦zwei"},
    });
}

TEST(ListText, DoubtsAColumnThatIsOnlyTheLeastBad) {
    for (const char* text :
         {"English,Romaji,Kanji\neye,me,目\near,mimi,耳\nhand,te,手\nyes,hai,\nno,iie,\nthis,kore,"
          "\nthat,sore,",
          "Word,id,slug\nTop Hat,1,top-hat\nSea Lion,2,sea-lion\nIce Age,3,ice-age"}) {
        EXPECT_THAT(doubtsOf(readPasted(text)), testing::HasSubstr("--columns")) << text;
    }
}

TEST(ListText, ObeysOptions) {
    const QString text = "Word;Notes;German\napple;red,round;Apfel";
    EXPECT_EQ(readPasted(text).notes.columnNames, Texts({"Word", "Notes", "German"}));
    EXPECT_EQ(readPasted("up,auf\nshut,zu").notes.columnStarts, Texts({"up, shut", "auf, zu"}));
    EXPECT_EQ(pairsOf(readPasted(text, {.columns = {{3, 2}}})), "Apfel¦red,round");
    EXPECT_EQ(pairsOf(readPasted(text, {.columns = {{1, 3}}, .header = false})),
              "Word¦German¶apple¦Apfel");
    EXPECT_EQ(pairsOf(readPasted(text, {.separator = "comma"})), "apple;red¦round;Apfel");
    EXPECT_EQ(pairsOf(readPasted("x,y\nup,auf", {.header = true})), "up¦auf");
    EXPECT_EQ(pairsOf(readPasted("up\nshut", {.columns = {{1, 1}}})), "up¦up¶shut¦shut");
    EXPECT_EQ(pairsOf(readPasted("up = auf\nshut - zu", {.separator = "="})), "up¦auf");
    EXPECT_THAT(doubtsOf(readPasted(text, {.columns = {{1, 9}}})),
                testing::HasSubstr("no column 9"));
}

TEST(ListText, RefusesOptionsThatMakeNoSense) {
    for (const ListOptions& options :
         {ListOptions{.columns = {{0, 1}}}, ListOptions{.separator = ""},
          ListOptions{.separator = ";", .rowSeparator = "semicolon"},
          ListOptions{.encoding = "runes"}}) {
        EXPECT_THROW((void)readPasted("up,auf", options), ListOptionError);
    }
}

} // namespace
} // namespace cardmatch
