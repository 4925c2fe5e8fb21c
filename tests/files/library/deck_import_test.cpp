#include "deck_archive.h"
#include "deck_deal.h"
#include "file_size_limit.h"
#include "import_fixture.h"
#include "saved_deck.h"
#include "sides.h"
#include "staging.h"
#include "text_side.h"
#include "zip_file.h"

#include <QJsonDocument>

#include <sys/stat.h>

namespace cardmatch {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Importing : public ImportFixture {
protected:
    Importing() {
        put("our_pets/big_dog.png", pngOf(Qt::red));
        put("our_pets/more/cat.PNG", pngOf(Qt::green));
    }

    static QByteArray jsonWith(const QStringList& pictures, const std::string& id = "made") {
        Deck deck{.id = id, .title = "Made"};
        for (const QString& name : pictures) {
            deck.pairs.push_back({Side::ofPicture(name.toStdString(), ""), textSide(name)});
        }
        return QByteArray::fromStdString(deckText(deck));
    }

    static QString hashName(int number) {
        return QString::number(number).rightJustified(40, '0') + ".png";
    }
};

TEST_F(Importing, APictureThatIsDroppedOnACardIsNamedAfterItsFile) {
    const auto nameOf = [&](const QString& file) {
        put(file, pngOf(Qt::red));
        return importMedia(QStringList{root.filePath(file)}, {}).pairs.at(0).pair.first.text;
    };
    EXPECT_EQ(nameOf("pets/golden_retriever.JPG"), "golden retriever");
    EXPECT_EQ(nameOf("fire-engine-2.png"), "fire engine 2");
    EXPECT_EQ(nameOf("Aunt Mary-Jane.heic"), "Aunt Mary-Jane");
    EXPECT_EQ(nameOf("2024-05-01.jpeg"), "2024-05-01");
    EXPECT_EQ(nameOf("Dr. No"), "Dr. No");
    EXPECT_EQ(nameOf("cafe\u0301.png"), "caf\u00e9");
    EXPECT_EQ(nameOf("_.png"), "_.png");
}

TEST_F(Importing, AFolderGivesEachPhotoTwiceOrWithItsCaption) {
    put("our_pets/copy.png", pngOf(Qt::red));
    put("our_pets/cut.png", pngOf(Qt::blue).first(40));
    const Import found = read("our_pets/");
    EXPECT_EQ(found.title, "our pets");
    EXPECT_THAT(sourcesOf(found), ElementsAre("big_dog.png|big_dog.png", "cat.PNG|cat.PNG"));
    EXPECT_THAT(omissionsOf(found),
                ElementsAre("copy.png: an exact copy of big_dog.png", HasSubstr("cut.png: ")));
    EXPECT_EQ(DraftWords::whyUnplayable(found.deck()), "");
    EXPECT_THAT(sourcesOf(read("our_pets", {.captions = true})),
                ElementsAre("big_dog.png|big dog", "cat.PNG|cat"));
}

TEST_F(Importing, TheIdFollowsTheContentAndNotThePlace) {
    const std::string id = read("our_pets").id;
    ASSERT_TRUE(QDir(root.path()).rename("our_pets", "moved"));
    EXPECT_EQ(read("moved").id, id);
    put("moved/fish.png", pngOf(Qt::blue));
    EXPECT_NE(read("moved").id, id);
}

TEST_F(Importing, StagingGoesWithTheDraftAndTheLibraryIsUntouched) {
    std::optional<Import> found = read("our_pets");
    const QString staging = found->staging.path();
    EXPECT_THAT(filesUnder(staging), SizeIs(2));
    found.reset();
    EXPECT_FALSE(QFile::exists(staging));

    Cancelled cancelled;
    const auto cancel = [&](int, int) { cancelled = true; };
    EXPECT_FALSE(
        importDeck(QStringList{root.filePath("our_pets")}, {}, folders, cancel, cancelled));
    EXPECT_FALSE(QFile::exists(root.filePath("home")));
}

TEST_F(Importing, ACellNamesOnlyAPictureInOrUnderTheListsFolder) {
    QFile::link(put("private.png", pngOf(Qt::blue)), root.filePath("our_pets/link.png"));
    put("our_pets/list.tsv", "big_dog.png\tperro\ngato\tmore\\Cat.png\nfish.jpg\tpez\n"
                             "../private.png\tuno\nlink.png\tdos\n.png\tsuffix\n");
    const Import found = read("our_pets/list.tsv");
    EXPECT_THAT(sourcesOf(found), ElementsAre("big_dog.png|perro", "gato|cat.PNG", ".png|suffix"));
    EXPECT_THAT(omissionsOf(found),
                ElementsAre("line 3: fish.jpg: there is no such picture beside the list",
                            HasSubstr("outside"), HasSubstr("outside")));
    EXPECT_EQ(found.pairs[0].pair.first.text, "big dog");
    EXPECT_THAT(filesUnder(found.staging.path()), SizeIs(2));
}

TEST_F(Importing, ADocumentBringsItsOwnPicturesAndItsTitle) {
    const auto row = [](const QByteArray& picture, const QByteArray& word) {
        return "<table-row><table-cell><image href='" + picture +
               "'/></table-cell><table-cell><p>" + word + "</p></table-cell></table-row>";
    };
    ZipWriter zip(root.filePath("our_pets/list.odt"));
    zip.add("content.xml",
            "<document><body><text><h>Pond life</h><table>" + row("../frog.png", "rana") +
                row("big_dog.png", "perro") + "</table></text></body></document>",
            true);
    zip.add("../frog.png", pngOf(Qt::green), true);
    zip.finish();
    const Import found = read("our_pets/list.odt");
    EXPECT_EQ(found.title, "Pond life");
    EXPECT_THAT(sourcesOf(found), ElementsAre("frog.png|rana"));
    EXPECT_THAT(omissionsOf(found), ElementsAre(HasSubstr("does not hold this picture")));
    EXPECT_THAT(filesUnder(found.staging.path()), SizeIs(1));
}

TEST_F(Importing, OnlyExactDuplicatesAreSkipped) {
    const Import found = *importDeck(PastedText{"2+2\t4\n1+3\t4\n2+2\t4\n"}, {}, folders);
    EXPECT_THAT(sourcesOf(found), ElementsAre("2+2|4", "1+3|4"));
    EXPECT_THAT(omissionsOf(found), ElementsAre("line 3: the same pair as line 1"));
    EXPECT_THAT(DraftWords::whyUnplayable(found.deck()), HasSubstr("share sides"));
}

TEST_F(Importing, APastedPictureCanJoinADraft) {
    const Import pets = read("our_pets");
    const Import pasted =
        *importDeck(QImage::fromData(pngOf(Qt::blue)), {.staging = pets.staging}, folders);
    EXPECT_THAT(DraftWords::whyUnplayable(pasted.deck()), HasSubstr("only one pair"));
    EXPECT_THAT(filesUnder(pets.staging.path()), SizeIs(3));
}

TEST_F(Importing, AnExportedDeckDealsTheSameElsewhere) {
    const Import found = read("our_pets");
    Deck deck = found.deck();
    std::ranges::copy(library.find("garden")->pairs, std::back_inserter(deck.pairs));
    deck = library.keep(deck, found.staging.path());
    exportDeck(deck, root.filePath("made.cmdeck"), folders);
    ASSERT_TRUE(QFile::rename(root.filePath("made.cmdeck"), root.filePath("renamed.zip")));

    DeckLibrary other(foldersIn("other"), {});
    const Import opened =
        *importDeck(QStringList{root.filePath("renamed.zip")}, {}, other.folders());
    const Deck kept = other.keep(opened.deck(), opened.staging.path());
    EXPECT_EQ(kept, deck);
    EXPECT_EQ(dealDeck(kept, 7, 3).pairs, dealDeck(deck, 7, 3).pairs);
    EXPECT_EQ(filesUnder(other.folders().library), filesUnder(folders.library));
}

TEST_F(Importing, ADeckIsNotExportedUnderTheNameOfAnotherKindOfFile) {
    const QString path = root.filePath("unit.html");
    EXPECT_THAT(refusalOf([&] { exportDeck(*library.find("garden"), path, folders); }),
                HasSubstr("must end in .cmdeck"));
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(Importing, AFailedExportLeavesTheOldFile) {
    const QString path = put("out/pets.cmdeck", "old");
    const Deck deck = read("our_pets").deck();
    EXPECT_THAT(refusalOf([&] { exportDeck(deck, path, folders); }), HasSubstr("is missing"));
    EXPECT_EQ(filesUnder(root.filePath("out")).at("pets.cmdeck"), "old");
    EXPECT_THAT(QDir(root.filePath("out"))
                    .entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
                ElementsAre("pets.cmdeck"));
}

TEST_F(Importing, AFullDiskIsToldWithTheSystemsReason) {
    const Import found = read("our_pets");
    const QString staging = found.staging.path();
    const QString path = root.filePath("pets.cmdeck");
    exportDeck(found.deck(), path, folders, staging);
    const qint64 size = QFileInfo(path).size();
    for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
        const FileSizeLimit full(room);
        EXPECT_THAT(refusalOf([&] { exportDeck(found.deck(), path, folders, staging); }),
                    HasSubstr(sizeLimitReason));
        EXPECT_EQ(QFileInfo(path).size(), size);
    }
    const FileSizeLimit full(20);
    EXPECT_THAT(refusalOf([&] { return read("pets.cmdeck"); }), HasSubstr(sizeLimitReason));
    EXPECT_THAT(refusalOf([&] { cacheMedia(found.deck(), found.staging, folders); }),
                HasSubstr(sizeLimitReason));
    EXPECT_THAT(refusalOf([&] { library.keep(found.deck(), staging); }),
                HasSubstr(sizeLimitReason));
}

TEST_F(Importing, ANamedPipeIsNeitherReadNorReplaced) {
    const QString pipe = root.filePath("pipe.cmdeck");
    ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
    EXPECT_THAT(refusalOf([&] { read("pipe.cmdeck"); }), HasSubstr("not a plain file"));
    EXPECT_THAT(refusalOf([&] { writeAtomically(pipe, "x"); }), HasSubstr("not a plain file"));
    EXPECT_THAT(refusalOf([&] { exportDeck(*library.find("garden"), pipe, folders); }),
                HasSubstr("not a plain file"));
    EXPECT_FALSE(QFileInfo(pipe).isFile());
}

TEST_F(Importing, DeckFilesOfEachVersionOpenWhole) {
    const auto opened = [&](const QString& name) {
        const Import found = importDeck(QStringList{FIXTURES "/" + name}, {}, folders).value();
        EXPECT_EQ(std::ssize(filesUnder(found.staging.path())), filesOf(found.deck().pairs).size());
        return found.deck();
    };
    const QString red = "7d3aa9d8dbc0846b707365fe3cf6c17a56586c3a.png";
    EXPECT_EQ(opened("version-1.cmdeck"),
              (Deck{"colors",
                    "Colors",
                    {{pictureSide(red, "red"), textSide("rojo")}, wordPair("blue", "azul")}}));

    const Deck second = opened("version-2.cmdeck");
    ASSERT_EQ(second.pairs.size(), 2);
    EXPECT_EQ(SideParts::of(second.pairs[0].first), (SideParts{"red", red.toStdString()}));
    EXPECT_THAT(second.pairs[0].second.sound, testing::EndsWith(".wav"));
    EXPECT_EQ(identityOf(second.pairs[1]), "k3x9w0p1qz");
    EXPECT_EQ(second.voices, (Voices{Voice{"en", false}, Voice{"es", true}}));
}

TEST_F(Importing, ADeckFileWritesOnlyThePicturesItNames) {
    const Import found = readZip({{"deck.json", jsonWith({"cat.png"})},
                                  {"pictures/cat.png", pngOf(Qt::red)},
                                  {"../stray.png", pngOf(Qt::blue)}});
    const QString name = picturesOf(found.deck().pairs).first();
    EXPECT_EQ(name, picturesOf(read("our_pets").deck().pairs).first());
    EXPECT_THAT(filesUnder(found.staging.path()), ElementsAre(testing::Key(name)));
    EXPECT_FALSE(QFile::exists(found.staging.path() + "/../stray.png"));
}

TEST_F(Importing, AShippedPictureStandsInOnlyForTheSameBytes) {
    const QString name = "garden-sun.svg";
    const auto pictureAfter = [&](const QByteArray& content) {
        const Import found =
            readZip({{"deck.json", jsonWith({name})}, {"pictures/" + name, content}});
        return picturesOf(found.deck().pairs).first();
    };
    EXPECT_EQ(pictureAfter(folders.readMedia(name)), name);
    EXPECT_NE(pictureAfter(pngOf(Qt::red)), name);
    EXPECT_NE(refusalOfZip({{"deck.json", jsonWith({name})}}), "");
}

TEST_F(Importing, RefusesUnsoundDeckFilesByName) {
    const auto says = [](const char* cause) {
        return AllOf(HasSubstr("made.cmdeck"), HasSubstr(cause));
    };
    const QByteArray one = jsonWith({hashName(1)});
    const QString entry = "pictures/" + hashName(1);
    EXPECT_THAT(refusalOfZip({{"deck.json", R"({"version":99})"}}), says("newer version"));
    EXPECT_THAT(refusalOfZip({{"deck.json", jsonWith({}, "../id")}}), says("no deck"));
    EXPECT_THAT(refusalOfZip({{"deck.json", jsonWith({"../a.png"})}}), says("no deck"));
    EXPECT_THAT(refusalOfZip({{"deck.json", one}}), says("missing"));
    EXPECT_THAT(refusalOfZip({{"deck.json", one}, {entry, "text"}}), says("damaged"));
    EXPECT_THAT(refusalOfZip({{"deck.json", one}, {entry, pngOf(Qt::red, 2000)}}), says("large"));
    EXPECT_THAT(refusalOfZip({{"deck.json", one}, {entry, QByteArray(9'000'000, 0)}}),
                says("too large"));
    QStringList many;
    for (int number = 0; number <= 5000; ++number) {
        many.append(hashName(number));
    }
    EXPECT_THAT(refusalOfZip({{"deck.json", jsonWith(many)}}), says("holds up to"));
}

TEST_F(Importing, TheCacheKeepsTheLatestDraftAndStaysBounded) {
    const Import pets = read("our_pets");
    cacheMedia(pets.deck(), pets.staging, folders);
    EXPECT_EQ(filesUnder(folders.cache), filesUnder(pets.staging.path()));

    put("fish.png", pngOf(Qt::blue));
    const Import fish = read("fish.png");
    cacheMedia(fish.deck(), fish.staging, folders);
    EXPECT_THAT(filesUnder(folders.cache), SizeIs(3));
    cacheMedia(fish.deck(), fish.staging, folders, 1);
    EXPECT_EQ(filesUnder(folders.cache), filesUnder(fish.staging.path()));
}

} // namespace
} // namespace cardmatch
