#include "file_size_limit.h"
#include "picture_folder.h"
#include "prepare_pictures.h"

#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

#include <zlib.h>

#include <cstring>
#include <random>

namespace cardmatch {
namespace {

using testing::HasSubstr;

QByteArray fixture(const QString& name) {
    return contentOf(FIXTURES "/" + name);
}

QImage speckled(QSize size = {96, 64}) {
    QImage image(size, QImage::Format_RGB32);
    std::mt19937 random(1);
    std::generate_n(reinterpret_cast<QRgb*>(image.bits()), size.width() * size.height(),
                    [&] { return static_cast<QRgb>(random()) | 0xff000000; });
    return image;
}

/// The size, and the initials of the quarters' colours in reading order: "96x64 RGBW".
std::string looksOf(const QImage& image) {
    std::string looks = std::to_string(image.width()) + 'x' + std::to_string(image.height()) + ' ';
    for (int quarter = 0; quarter < 4 && !image.isNull(); ++quarter) {
        const QRgb pixel = image.pixel(image.width() * (1 + quarter % 2 * 2) / 4,
                                       image.height() * (1 + quarter / 2 * 2) / 4);
        looks += "KBGCRMYW"[qRed(pixel) / 128 * 4 + qGreen(pixel) / 128 * 2 + qBlue(pixel) / 128];
    }
    return looks;
}

template <typename Number>
QByteArray bigEndian(Number number) {
    QByteArray bytes(sizeof(Number), 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray littleEndian(qsizetype number) {
    return bigEndian(qbswap(static_cast<quint32>(number)));
}

QByteArray exifWith(int orientation) {
    return QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001") +
           bigEndian(static_cast<quint16>(orientation)) + QByteArray(6, 0);
}

QByteArray withSegment(QByteArray jpeg, const QByteArray& content) {
    return jpeg.insert(2,
                       "\xff\xe1" + bigEndian(static_cast<quint16>(content.size() + 2)) + content);
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& content) {
    const QByteArray checked = type + content;
    const auto sum = crc32(0, reinterpret_cast<const uchar*>(checked.data()),
                           static_cast<unsigned>(checked.size()));
    return bigEndian(static_cast<quint32>(content.size())) + checked +
           bigEndian(static_cast<quint32>(sum));
}

constexpr int endOfPngHeader = 33;

QByteArray svgOf(const QByteArray& content) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "viewBox='0 0 4 2'>" +
           content + "</svg>";
}

QByteArray svgShowing(const QByteArray& link) {
    return svgOf("<image width='4' height='2' xlink:href='" + link + "'/>");
}

class PreparePictures : public PictureFolder {
protected:
    PreparedPicture prepare(const QByteArray& content) {
        return preparePictures({put("picture.jpg", content)}, out).at(0);
    }

    std::string looksAfter(const QByteArray& content) {
        const PreparedPicture result = prepare(content);
        return result.file.isEmpty() ? result.problem.toStdString() : looksOf(QImage(result.file));
    }

    [[nodiscard]] QStringList written() const {
        return QDir(out).entryList(QDir::Files | QDir::Hidden);
    }

    QString out = folder.filePath("out");
};

TEST_F(PreparePictures, ReadsEveryFormatByItsContentAndEnlargesNone) {
    for (const char* format : {"jpeg", "png", "webp", "bmp", "tiff"}) {
        EXPECT_EQ(looksAfter(encoded(quarters(), format)), "96x64 RGBW") << format;
    }
    for (const char* name :
         {"plain.heic", "quarters.gif", "interlaced.png", "inks.jpg", "tiles.tiff"}) {
        EXPECT_EQ(looksAfter(fixture(name)), "96x64 RGBW") << name;
    }
    EXPECT_EQ(looksAfter(encoded(quarters().convertToFormat(QImage::Format_RGBA64), "png")),
              "96x64 RGBW");
    for (const char* format : {"jpeg", "png", "bmp", "tiff"}) {
        const QImage grey = quarters().convertToFormat(QImage::Format_Grayscale8);
        EXPECT_EQ(looksAfter(encoded(grey, format)), looksOf(grey)) << format;
    }
}

TEST_F(PreparePictures, StandsAllEightOrientationsUpright) {
    const std::array upright{"96x64 RGBW", "96x64 GRWB", "96x64 WBGR", "96x64 BWRG",
                             "64x96 RBGW", "64x96 BRWG", "64x96 WGBR", "64x96 GWRB"};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(orientation);
        const char* expected = upright.at(orientation - 1);
        const QByteArray exif = exifWith(orientation);

        const QByteArray jpeg =
            withSegment(encoded(quarters(), "jpeg"), QByteArray("Exif\0\0", 6) + exif);
        EXPECT_EQ(looksAfter(withSegment(jpeg, "XMP may come first")), expected);
        EXPECT_EQ(
            looksAfter(encoded(quarters(), "png").insert(endOfPngHeader, pngChunk("eXIf", exif))),
            expected);
        QByteArray lateExif = encoded(quarters(), "png");
        EXPECT_EQ(looksAfter(lateExif.insert(lateExif.size() - 12, pngChunk("eXIf", exif))),
                  expected);
        const QByteArray tiffTag = QByteArray::fromHex("1201 0300 01000000");
        EXPECT_EQ(
            looksAfter(encoded(quarters(), "tiff")
                           .replace(tiffTag + '\1', tiffTag + static_cast<char>(orientation))),
            expected);
        QByteArray webp = encoded(quarters(), "webp") + "EXIF" + littleEndian(exif.size()) + exif;
        EXPECT_EQ(looksAfter(webp.replace(4, 4, littleEndian(webp.size() - 8))), expected);
        EXPECT_EQ(looksAfter(fixture("plain.heic").replace(exifWith(1), exif)), expected);
    }
}

TEST_F(PreparePictures, TurnsHeicAndTiffOnlyOnce) {
    EXPECT_EQ(looksAfter(fixture("turned.heic")), "64x96 BRWG");

    QBuffer tiff;
    QImageWriter writer(&tiff, "tiff");
    writer.setTransformation(QImageIOHandler::TransformationRotate90);
    ASSERT_TRUE(writer.write(quarters()));
    EXPECT_EQ(looksAfter(tiff.data()), "64x96 BRWG");
}

TEST_F(PreparePictures, ShrinksWithoutStretching) {
    EXPECT_EQ(looksAfter(encoded(quarters({4000, 200}), "jpeg")), "1000x50 RGBW");
    EXPECT_EQ(looksAfter(encoded(quarters({200, 6400}), "jpeg")), "40x1280 RGBW");
    EXPECT_EQ(looksAfter(encoded(quarters({5120, 202}), "png")), "1280x51 RGBW");
    EXPECT_EQ(looksAfter(encoded(quarters({100, 1600}), "webp")), "80x1280 RGBW");
    EXPECT_EQ(looksAfter(encoded(quarters({100, 3200}), "bmp")), "40x1280 RGBW");
    EXPECT_EQ(looksAfter(encoded(quarters({100, 3200}), "tiff")), "40x1280 RGBW");
    EXPECT_EQ(QImage(prepare(encoded(speckled({9000, 1}), "png")).file).size(), QSize(1280, 1));
}

TEST_F(PreparePictures, AveragesFineDetail) {
    QImage stripes(16, 5120, QImage::Format_RGB32);
    for (int y = 0; y < stripes.height(); ++y) {
        std::memset(stripes.scanLine(y), y % 2 * 255, stripes.bytesPerLine());
    }
    EXPECT_NEAR(qGray(QImage(prepare(encoded(stripes, "png")).file).pixel(2, 600)), 128, 4);
}

TEST_F(PreparePictures, KeepsPngForTransparencyAndLineArt) {
    QImage photo = speckled().convertToFormat(QImage::Format_ARGB32);
    EXPECT_TRUE(prepare(encoded(photo, "png")).file.endsWith(".jpg"));
    photo.setPixel(5, 5, 0);
    EXPECT_EQ(QImage(prepare(encoded(photo, "png")).file), photo);
    EXPECT_EQ(QImage(prepare(encoded(photo, "tiff")).file), photo);
    EXPECT_EQ(QImage(prepare(encoded(quarters(), "bmp")).file), quarters());
}

TEST_F(PreparePictures, ConvertsToSrgb) {
    QImage wide(32, 32, QImage::Format_RGB32);
    wide.fill(qRgb(200, 100, 60));
    wide.setColorSpace(QColorSpace::DisplayP3);
    const QColor expected = wide.convertedToColorSpace(QColorSpace::SRgb).pixelColor(0, 0);
    ASSERT_GT(expected.red(), 210);
    for (const char* format : {"jpeg", "png", "tiff", "webp"}) {
        const QImage result(prepare(encoded(wide, format)).file);
        EXPECT_NEAR(result.pixelColor(9, 9).red(), expected.red(), 4) << format;
        EXPECT_FALSE(result.colorSpace().isValid()) << format;
    }
}

TEST_F(PreparePictures, TakesAPngWithOnlyAGammaForSrgb) {
    QImage dark(8, 8, QImage::Format_RGB32);
    dark.fill(qRgb(10, 10, 10));
    const QByteArray gamma = pngChunk("gAMA", bigEndian(quint32{45'455}));
    EXPECT_EQ(QImage(prepare(encoded(dark, "png").insert(endOfPngHeader, gamma)).file), dark);
}

TEST_F(PreparePictures, ReadsPastQtsAllocationLimitAtAnyDepth) {
    const QImage deep = quarters({1000, 500}).convertToFormat(QImage::Format_RGBA64);
    const int usual = QImageReader::allocationLimit();
    for (const char* format : {"png", "tiff"}) {
        QImageReader::setAllocationLimit(1);
        EXPECT_EQ(looksAfter(encoded(deep, format)), "1000x500 RGBW") << format;
    }
    QImageReader::setAllocationLimit(usual);
}

TEST_F(PreparePictures, LeavesMetadataBehindAndTheOriginalAlone) {
    QImage image = quarters();
    image.setText("Place", "52.5N");
    for (const QByteArray& original :
         {withSegment(encoded(image, "jpeg"), "Exif, at 52.5N"), encoded(image, "png")}) {
        ASSERT_TRUE(original.contains("52.5N"));
        const PreparedPicture result = prepare(original);
        EXPECT_FALSE(contentOf(result.file).contains("52.5N"));
        EXPECT_EQ(contentOf(result.source), original);
    }
    EXPECT_FALSE(contentOf(preparePicture(image, out)).contains("52.5N"));
}

TEST_F(PreparePictures, ReadsAJpegThatLacksOnlyItsEndMarker) {
    for (const bool progressive : {false, true}) {
        QBuffer jpeg;
        QImageWriter writer(&jpeg, "jpeg");
        writer.setProgressiveScanWrite(progressive);
        ASSERT_TRUE(writer.write(quarters()));
        const QByteArray whole = jpeg.data();
        EXPECT_EQ(looksAfter(whole.chopped(2)), "96x64 RGBW");
        EXPECT_THAT(looksAfter(whole.left(whole.lastIndexOf("\xFF\xDA"))), HasSubstr("damaged"));
    }
}

TEST_F(PreparePictures, DoesNotCallAHeicWithAToneMapDamaged) {
    QByteArray heic = fixture("plain.heic");
    heic.replace(heic.indexOf("Exif"), 4, "tmap");
    EXPECT_THAT(looksAfter(heic), testing::AnyOf(HasSubstr("libheif 1.18"), "96x64 RGBW"));
}

TEST_F(PreparePictures, SkipsEveryFormatThatIsCutShort) {
    QByteArrayList wholes{fixture("plain.heic"), fixture("interlaced.png"), svgOf("<g/>"),
                          fixture("quarters.gif").left(200)};
    for (const char* format : {"jpeg", "png", "webp", "bmp", "tiff"}) {
        wholes.append(encoded(speckled(), format));
    }
    for (const QByteArray& whole : wholes) {
        for (const int percent : {5, 50, 90}) {
            EXPECT_THAT(looksAfter(whole.left(whole.size() * percent / 100)), HasSubstr("damaged"))
                << percent << "% of " << whole.left(12).toHex().toStdString();
        }
    }
    EXPECT_EQ(looksAfter({}), "an empty file");
    EXPECT_TRUE(written().isEmpty());
}

TEST_F(PreparePictures, TellsAJpegWithAHoleFromOneWithAnAppendix) {
    QByteArray jpeg = encoded(speckled(), "jpeg");
    EXPECT_THAT(looksAfter(jpeg.remove(jpeg.size() / 3, jpeg.size() / 3)), HasSubstr("damaged"));
    EXPECT_EQ(looksAfter(encoded(quarters(), "jpeg") + "a motion photo's video"), "96x64 RGBW");
}

TEST_F(PreparePictures, GivesAPictureOrAReasonWhateverByteIsWrong) {
    std::mt19937 random(1);
    const QByteArray jpeg =
        withSegment(encoded(quarters(), "jpeg"), QByteArray("Exif\0\0", 6) + exifWith(6));
    QStringList files;
    for (const QByteArray& whole : {jpeg, encoded(quarters(), "png")}) {
        for (int round = 0; round < 25; ++round) {
            QByteArray bytes = whole;
            bytes[static_cast<qsizetype>(random() % bytes.size())] = static_cast<char>(random());
            files.append(put(QString::number(files.size()), bytes));
        }
    }
    for (const PreparedPicture& result : preparePictures(files, out)) {
        EXPECT_TRUE(result.file.isEmpty() ? !result.problem.isEmpty()
                                          : isPreparedPicture(contentOf(result.file)));
    }
}

TEST_F(PreparePictures, RefusesByTheHeaderPastTheLimits) {
    const auto claiming = [](quint32 width, quint32 height) {
        QByteArray png = encoded(quarters(), "png");
        const QByteArray header = bigEndian(width) + bigEndian(height) + png.mid(24, 5);
        return png.replace(8, endOfPngHeader - 8, pngChunk("IHDR", header));
    };
    EXPECT_THAT(looksAfter(claiming(20'000, 10'050)), HasSubstr("200 megapixels"));
    EXPECT_THAT(looksAfter(claiming(70'000, 1)), HasSubstr("wider or taller"));
    // A phone's 200 megapixels pass, and only then are the pixels found to be missing.
    EXPECT_THAT(looksAfter(claiming(16'384, 12'256)), HasSubstr("damaged"));
}

TEST_F(PreparePictures, DrawsSvgAtFullSize) {
    const QByteArray embedded = "data:image/png;base64," + encoded(quarters(), "png").toBase64();
    EXPECT_EQ(looksAfter("<?xml version='1.0'?><!-- " + QByteArray(900, 'c') + " -->" +
                         svgShowing(embedded)),
              "1280x640 RGBW");
}

TEST_F(PreparePictures, LetsNoSvgReadOtherFiles) {
    const QByteArray other = put("private.png", encoded(quarters(), "png")).toUtf8();
    for (const QByteArray& svg :
         QByteArrayList{svgShowing(other), svgShowing("private.png"),
                        svgShowing("data:image/png;base64," + svgShowing(other).toBase64()),
                        "<!DOCTYPE svg [<!ENTITY e '" + other + "'>]>" + svgShowing("&e;"),
                        "<?xml-stylesheet type='text/css' href='style.css'?>" + svgOf("")}) {
        EXPECT_THAT(looksAfter(svg), HasSubstr("needs other files")) << svg.toStdString();
    }
}

TEST_F(PreparePictures, GivesExactCopiesOneFile) {
    QImage similar = quarters();
    similar.setPixel(0, 0, qRgb(254, 0, 0));
    const QString first = put("a.png", encoded(quarters(), "png"));
    const QStringList files{put("bad.png", "?"),
                            first,
                            put("similar.png", encoded(similar, "png")),
                            put("copy.jpg", contentOf(first)),
                            put("bad too.png", "?"),
                            first};
    std::vector<int> counts;
    const auto results = preparePictures(files, out, [&](int done, int total) {
        EXPECT_EQ(total, 6);
        counts.push_back(done);
    });
    for (qsizetype index = 0; index < files.size(); ++index) {
        EXPECT_EQ(results.at(index).source, files[index]);
        EXPECT_EQ(results.at(index).file == results.at(1).file, index % 2 == 1);
    }
    EXPECT_THAT(counts, testing::ElementsAre(1, 2, 3, 4, 5, 6));
    EXPECT_EQ(written().size(), 2);
}

// Decks compare pictures by this name, so it must be the same everywhere and in every version.
TEST_F(PreparePictures, NamesAPictureAfterItsOriginal) {
    EXPECT_EQ(prepare(fixture("inks.jpg")).file,
              out + "/f841eea47f75b49c6df3ee1256527df2f2f55a47.jpg");
}

TEST_F(PreparePictures, StopsEarlyAndLeavesOnlyWholeFiles) {
    QStringList files;
    for (int width = 20; width < 50; ++width) {
        files.append(put(QString::number(width), encoded(speckled({width, 20}), "jpeg")));
    }
    Cancelled cancelled;
    const auto stopAtOnce = [&](int, int) { cancelled = true; };
    EXPECT_TRUE(preparePictures(files, out, stopAtOnce, cancelled, 2).empty());
    EXPECT_THAT(written().size(), testing::AllOf(testing::Ge(1), testing::Le(3)));
    for (const QString& name : written()) {
        EXPECT_TRUE(isPreparedPictureName(name) && isPreparedPicture(contentOf(out + '/' + name)));
    }
}

TEST_F(PreparePictures, FailsAsAWholeWhenItCannotWrite) {
    const QStringList files{put("a.png", encoded(speckled(), "png"))};
    const auto fails = testing::ThrowsMessage<FileError>(HasSubstr("could not be written"));
    EXPECT_THAT([&] { return preparePictures(files, files[0] + "/below"); }, fails);

    {
        const FileSizeLimit full(100);
        const auto givesTheReason = testing::ThrowsMessage<FileError>(
            testing::AllOf(HasSubstr("could not be written"), HasSubstr(sizeLimitReason)));
        EXPECT_THAT([&] { return preparePictures(files, out); }, givesTheReason);
        EXPECT_THAT([&] { return preparePicture(speckled(), out); }, givesTheReason);
    }
    EXPECT_TRUE(written().isEmpty());
}

TEST_F(PreparePictures, TakesAPastedPicture) {
    QImage pasted = quarters({2560, 100});
    pasted.setDevicePixelRatio(2);
    const QString path = preparePicture(pasted, out);
    EXPECT_EQ(looksOf(QImage(path)), "1280x50 RGBW");
    EXPECT_EQ(preparePicture(pasted, out), path);
    EXPECT_NE(preparePicture(quarters(), out), path);
    EXPECT_THROW(std::ignore = preparePicture({}, out), FileError);
}

TEST_F(PreparePictures, KnowsAPreparedPictureFromAnyOther) {
    for (const char* format : {"jpeg", "png"}) {
        EXPECT_TRUE(isPreparedPicture(encoded(quarters({1280, 8}), format)));
        EXPECT_FALSE(isPreparedPicture(encoded(quarters({8, 1281}), format)));
        EXPECT_FALSE(isPreparedPicture(encoded(quarters(), format).chopped(9)));
    }
    EXPECT_FALSE(isPreparedPicture(encoded(quarters(), "bmp")));
    EXPECT_FALSE(isPreparedPicture(svgOf("")));
    EXPECT_FALSE(isPreparedPictureName("../" + QString(40, 'a') + ".png"));
}

} // namespace
} // namespace cardmatch
