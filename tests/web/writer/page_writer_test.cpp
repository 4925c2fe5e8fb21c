#include "deck_library.h"
#include "languages.h"
#include "page_writer.h"
#include "sides.h"
#include "stand_in_page.h"
#include "tagged_sounds.h"
#include "text_side.h"
#include "with_fonts.h"

#include <QColorSpace>
#include <QImage>
#include <QJsonArray>
#include <QRandomGenerator>

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

/// No picture compresses worse.
QImage noise(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()),
                                  size.width() * size.height());
    return image;
}

class WritingPages : public WithFonts {
protected:
    [[nodiscard]] PageRequest requestFor(CardSource source = {}) const {
        return {{.source = std::move(source)}, folders, folder.path()};
    }

    [[nodiscard]] PageRequest requestForPictures(const QStringList& names) const {
        Deck deck{.id = "own", .title = "Own"};
        for (const QString& name : names) {
            deck.pairs.push_back({pictureSide(name, "a picture"), textSide(name)});
        }
        return requestFor(SharedDeck(deck));
    }

    [[nodiscard]] PageRequest requestForShipped(const std::string& id) const {
        return requestFor(SharedDeck(DeckLibrary(folders, {}).find(id).value()));
    }

    [[nodiscard]] WrittenPage written(const PageRequest& request) const {
        const qint64 bytes = writePage(request, files, path);
        EXPECT_EQ(bytes, QFileInfo(path).size());
        return WrittenPage(path);
    }

    StandInPageFolder folder;
    PageFiles files = PageFiles::read(folder.path());
    DeckFolders folders = DeckFolders::under(folder.path());
    QString path = folder.filePath("game.html");
};

TEST_F(WritingPages, WithoutADeckAPageHoldsAllThatIsBuiltIn) {
    const WrittenPage page = written(requestFor(*findRules("pinochle")));
    EXPECT_EQ(page.unpacked("engine"), files.engine);
    EXPECT_EQ(page.json()["offersGames"], true);
    EXPECT_EQ(page.json()["start"], QJsonObject({{"source", "pinochle"}}));
    EXPECT_EQ(page.json()["decks"].toArray().size(), 5);
    EXPECT_EQ(page.json("backs").toObject().keys(), QStringList({"cards", "deck"}));
    EXPECT_EQ(page.json("faces").toObject().size(), 52);
    EXPECT_NE(page.json("faces")["HT"], page.json("large-faces")["HT"]);
    EXPECT_EQ(page.json("drawings").toObject().size(), 50);
    EXPECT_LT(page.html.size(), 150'000);
}

TEST_F(WritingPages, AShippedDeckTravelsAloneAndInEnglish) {
    const LanguageScope german("de");
    const WrittenPage page = written(requestForShipped("animals"));
    EXPECT_EQ(page.assets.keys(), QStringList({"backs", "content", "drawings", "engine", "page"}));
    EXPECT_EQ(page.json("drawings").toObject().size(), 18);
    const QJsonValue deck = page.json()["decks"][0];
    EXPECT_EQ(deck["shipped"], true);
    EXPECT_EQ(deck["title"], "Animals");
    EXPECT_EQ(deck["pairs"][0][1], QJsonObject({{"name", "cat"}, {"picture", "cat.svg"}}));
    EXPECT_THAT(page.html.toStdString(),
                AllOf(HasSubstr("<html lang=\"de\">…"), HasSubstr("<title>Tiere</title>"),
                      HasSubstr("<noscript>Das Spiel beginnt")));
}

TEST_F(WritingPages, CatalogsHaveOnlyTheTextsThatThePageUses) {
    const QJsonValue catalogs = written(requestForShipped("sums")).json()["catalogs"];
    EXPECT_EQ(catalogs.toObject().keys(), QStringList({"de", "en", "es", "fr", "zh_CN"}));
    EXPECT_EQ(catalogs["de"]["ShippedDecks"]["cat"], QJsonArray{"Katze"});
    EXPECT_EQ(catalogs["en"]["cardmatch::PrintDialog"]["This board, %n pair(s)"],
              QJsonArray({"This board, %n pair", "This board, %n pairs"}));
    EXPECT_EQ(catalogs["de"]["cardmatch::PrintDialog"].toObject().size(), 1);
    EXPECT_TRUE(catalogs["de"]["cardmatch::LibraryDialog"].isUndefined());
}

TEST_F(WritingPages, ThePolicyNamesTheHashesOfScriptAndStyle) {
    EXPECT_THAT(written(requestForShipped("sums")).html.toStdString(),
                HasSubstr("default-src 'none'; "
                          "script-src 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=' "
                          "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=' "
                          "'wasm-unsafe-eval'; "
                          "style-src 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=';"));
}

TEST_F(WritingPages, UsersTextStaysText) {
    const QString text = "</script><b>&amp; {{script}} %1 שלום";
    const WrittenPage page = written(
        requestFor(SharedDeck({"own", text.toStdString(), {{textSide(text), textSide("plain")}}})));
    EXPECT_THAT(page.html.toStdString(),
                HasSubstr("<title>&lt;/script&gt;&lt;b&gt;&amp;amp; {{script}} %1 שלום</title>"));
    EXPECT_EQ(page.json()["decks"][0]["pairs"][0][0], text);
    EXPECT_EQ(page.json()["decks"][0]["shipped"], false);
}

TEST_F(WritingPages, TheIdFollowsTheCardsAndTheStartButNotTheProgram) {
    PageRequest request = requestForShipped("sums");
    const QJsonValue id = written(request).json()["id"];
    files.engine = "a later release";
    EXPECT_EQ(written(request).json()["id"], id);
    EXPECT_NE(written(requestForShipped("fruit")).json()["id"], id);
    request.deal = 7;
    EXPECT_NE(written(request).json()["id"], id);
}

// These are the ids that 52ed3d5 gave. Players' saves hang on them.
TEST_F(WritingPages, IdsAreThoseOfEarlierReleases) {
    EXPECT_EQ(written(requestForShipped("animals")).json()["id"], "ae9ff321df476f1e");
    const Deck deck{"own",
                    "Año \"1\"",
                    {{textSide("ß/\\"), textSide("a\tb\x01\x7f")},
                     {textSide("😀"), pictureSide("cat.svg", "gato"), "k3x9"}}};
    PageRequest request = requestFor(SharedDeck(deck));
    request.deal = 7;
    request.players = {{}, {Level::Hard}};
    request.missTime = Time(2500);
    request.isSimple = true;
    EXPECT_EQ(written(request).json()["id"], "63f52852079a793e");
}

TEST_F(WritingPages, PhotosAreSmallAndCarryNoMetadata) {
    QImage photo = noise({1024, 768});
    photo.setText("Comment", "taken at home");
    photo.setColorSpace(QColorSpace::DisplayP3);
    ASSERT_TRUE(photo.save(folder.filePath("a.jpg")));
    const WrittenPage page = written(requestForPictures({"a.jpg"}));
    const QByteArray bytes = page.assets["file-a.jpg"];
    EXPECT_LE(bytes.size(), mostPagePhotoBytes);
    EXPECT_GE(QImage::fromData(bytes, "jpeg").width(), 480);
    EXPECT_THAT(bytes.toStdString(), AllOf(Not(HasSubstr("home")), Not(HasSubstr("ICC_PROFILE"))));
    EXPECT_TRUE(page.html.contains(R"(id="file-a.jpg" data-type="image/jpeg")"));
}

TEST_F(WritingPages, ASoundThatWasStoredWholeLeavesCleanOrNotAtAll) {
    const Side sound = SideParts{.sound = "a.wav"}.side(plainText).value_or(Side());
    const PageRequest request = requestFor(SharedDeck(
        Deck{"own", "Own", {{sound, textSide("one")}, {textSide("dos"), textSide("two")}}}));
    writeAtomically(folder.filePath("a.wav"), taggedWav(1).left(30));
    EXPECT_THAT([&] { writePage(request, files, path); },
                ThrowsMessage<FileError>(HasSubstr("a.wav cannot be used")));
    EXPECT_FALSE(QFile::exists(path));
    writeAtomically(folder.filePath("a.wav"), taggedWav(1));
    EXPECT_EQ(written(request).assets["file-a.wav"], sampleWav(1));
}

TEST_F(WritingPages, OnlyShippedDrawingsStayVectors) {
    writeAtomically(folder.filePath("cat.svg"),
                    R"(<svg viewBox="0 0 20 10"><circle r="9"/></svg>)");
    const WrittenPage page = written(requestForPictures({"cat.svg", "dog.svg"}));
    EXPECT_EQ(page.json("drawings").toObject().keys(), QStringList{"dog.svg"});
    const QImage own = QImage::fromData(page.assets["file-cat.svg"]);
    EXPECT_EQ(own.size(), QSize(800, 400));
    EXPECT_EQ(own.pixelColor(700, 200).alpha(), 0);
    EXPECT_EQ(own.pixelColor(10, 10).alpha(), 255);
}

TEST_F(WritingPages, APictureThatCannotBeReadIsNamed) {
    writeAtomically(folder.filePath("bad.jpg"), "no picture");
    EXPECT_THAT([&] { writePage(requestForPictures({"bad.jpg"}), files, path); },
                ThrowsMessage<FileError>(HasSubstr("bad.jpg is damaged")));
    EXPECT_THAT([&] { writePage(requestForPictures({"lost.jpg"}), files, path); },
                ThrowsMessage<FileError>(HasSubstr("lost.jpg is missing")));
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(WritingPages, AHopelessDeckIsRefusedBeforeMostOfItIsRead) {
    QStringList names;
    for (int number = 0; number < 200; ++number) {
        names.append(QString("%1.jpg").arg(number));
        ASSERT_TRUE(noise({100, 100}).save(folder.filePath(names.last())));
    }
    writeAtomically(folder.filePath(names[99]), "It would be reported if it were reached.");
    writeAtomically(path, "earlier");
    EXPECT_THAT([&] { writePage(requestForPictures(names), files, path, {}, 500'000); },
                ThrowsMessage<FileError>(HasSubstr("MB, and the limit is 500 kB. Split the deck")));
    EXPECT_EQ(WrittenPage(path).html, "earlier");
}

TEST_F(WritingPages, CancellingWritesNothing) {
    writePage(requestForShipped("sums"), files, path, Cancelled(true));
    EXPECT_FALSE(QFile::exists(path));
}

} // namespace
} // namespace cardmatch
