#include "import_fixture.h"

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class DocumentPictures : public ImportFixture {
protected:
    /// Two inches by one, red on the left and blue on the right.
    static QByteArray halves() {
        QImage image(200, 100, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 200 * 100; ++pixel) {
            image.setPixelColor(pixel % 200, pixel / 200, pixel % 200 < 100 ? Qt::red : Qt::blue);
        }
        image.setDotsPerMeterX(3937);
        image.setDotsPerMeterY(3937);
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    /// The colors at both ends of a pair's picture.
    static QString endsOf(const Import& found, int pair) {
        const QImage image(found.staging.path() + '/' +
                           QString::fromStdString(found.pairs.at(pair).pair.first.picture));
        const auto color = [&](int x) {
            return image.pixelColor(x, 0).red() > 128 ? "red" : "blue";
        };
        return QString(color(0)) + ' ' + color(image.width() - 1);
    }

    [[nodiscard]] Import readDocx(const QByteArrayList& crops) const {
        QByteArray rows;
        for (const QByteArray& crop : crops) {
            rows += "<tr><tc><p><r><blipFill><blip embed='p'/><srcRect " + crop +
                    "/></blipFill></r></p></tc><tc><p><r><t>" + crop + "</t></r></p></tc></tr>";
        }
        ZipWriter zip(root.filePath("list.docx"));
        zip.add("[Content_Types].xml", "<Types/>", true);
        zip.add("_rels/.rels", "<r><r Type='x/officeDocument' Target='main.xml'/></r>", true);
        zip.add("_rels/main.xml.rels", "<r><r Id='p' Target='halves.png'/></r>", true);
        zip.add("halves.png", halves(), false);
        zip.add("main.xml", "<document><body><tbl>" + rows + "</tbl></body></document>", true);
        zip.finish();
        return read("list.docx", {.list = {.header = false}});
    }
};

TEST_F(DocumentPictures, OnlyThePartThatWordShowsIsKept) {
    const Import found = readDocx({"r='50000'", "l='50000'", "l='60000' r='60000'"});
    EXPECT_EQ(endsOf(found, 0), "red red");
    EXPECT_EQ(endsOf(found, 1), "blue blue");
    EXPECT_THAT(omissionsOf(found), ElementsAre(HasSubstr("cropped")));
}

TEST_F(DocumentPictures, AFlatDocumentHoldsItsPicturesAndCropsThemInInches) {
    const auto row = [](const QByteArray& style) -> QByteArray {
        return "<table-row><table-cell><p><frame style-name='" + style + "'><image><binary-data>" +
               halves().toBase64() + "</binary-data></image></frame></p></table-cell>" +
               "<table-cell><p>" + style + "</p></table-cell></table-row>";
    };
    put("list.fodt",
        "<?xml version='1.0'?><document><automatic-styles><style name='cut'><graphic-properties "
        "clip='rect(0cm, 0cm, 0cm, 2.6cm)'/></style></automatic-styles><body><text><table>" +
            row("cut") + row("whole") + "</table></text></body></document>");
    const Import found = read("list.fodt", {.list = {.header = false}});
    EXPECT_EQ(endsOf(found, 0), "blue blue");
    EXPECT_EQ(endsOf(found, 1), "red blue");
}

} // namespace
} // namespace cardmatch
