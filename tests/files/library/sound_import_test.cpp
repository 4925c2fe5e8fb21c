#include "deck_archive.h"
#include "import_fixture.h"
#include "list_words.h"
#include "prepare_sound.h"
#include "saved_deck.h"
#include "tagged_sounds.h"
#include "text_side.h"
#include "zip_file.h"

namespace cardmatch {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// Each pair's sounds, by the names that they had.
std::vector<std::string> soundNamesOf(const Import& found) {
    std::vector<std::string> lines;
    for (const ReadPair& drafted : found.pairs) {
        EXPECT_EQ(drafted.pair.first.sound.empty(), drafted.sides[0].files.sound.empty());
        EXPECT_EQ(drafted.pair.second.sound.empty(), drafted.sides[1].files.sound.empty());
        lines.push_back(drafted.sides[0].files.sound + '|' + drafted.sides[1].files.sound);
    }
    return lines;
}

std::string doubtsIn(const Import& found) {
    std::string all;
    for (const Doubt& doubt : found.notes.doubts) {
        all += ListWords::doubt(doubt) + '\n';
    }
    return all;
}

class SoundImport : public ImportFixture {
protected:
    SoundImport() {
        put("farm/dog.png", pngOf(Qt::red));
        put("farm/Dog.wav", sampleWav(1));
        put("farm/hen.png", pngOf(Qt::green));
        put("farm/old_cow.wav", sampleWav(2));
    }

    Import readList(const QByteArray& text) const {
        put("farm/list.txt", text);
        return read("farm/list.txt");
    }

    static QByteArray jsonOf(const std::vector<Pair>& pairs) {
        return QByteArray::fromStdString(deckText({"made", "Made", pairs}));
    }

    static Pair hearing(const std::string& sound) {
        return {SideParts{.sound = sound}.side(plainText).value_or(Side()), textSide("word")};
    }
};

TEST_F(SoundImport, AFolderPutsASoundOnItsPictureAndPairsTheOthers) {
    const Import twins = read("farm");
    EXPECT_THAT(sourcesOf(twins),
                ElementsAre("dog.png|dog.png", "hen.png|hen.png", "old_cow.wav|old_cow.wav"));
    EXPECT_THAT(soundNamesOf(twins),
                ElementsAre("Dog.wav|Dog.wav", "|", "old_cow.wav|old_cow.wav"));
    EXPECT_THAT(twins.notes.skipped, IsEmpty());

    const Import captions = read("farm", {.captions = true});
    EXPECT_THAT(sourcesOf(captions),
                ElementsAre("dog.png|dog", "hen.png|hen", "old_cow.wav|old cow"));
    EXPECT_THAT(soundNamesOf(captions), ElementsAre("Dog.wav|", "|", "old_cow.wav|"));
    EXPECT_EQ(captions.pairs[2].pair.first.kind, Side::Kind::Sound);
}

TEST_F(SoundImport, OneFileIsEnough) {
    EXPECT_THAT(soundNamesOf(read("farm/dog.png")), ElementsAre("Dog.wav|Dog.wav"));
    EXPECT_THAT(sourcesOf(read("farm/Dog.wav")), ElementsAre("Dog.wav|Dog.wav"));
}

TEST_F(SoundImport, AFolderTellsOfEverySoundThatItLeavesOut) {
    put("farm/hen.mp3", "text");
    put("farm/hen.wav", sampleWav(3));
    put("farm/ox.wav", sampleWav(2));
    put("farm/song.wav", sampleWav(1, std::chrono::minutes(1)));
    const Import found = read("farm");
    EXPECT_THAT(found.pairs, SizeIs(3));
    EXPECT_THAT(doubtsIn(found), HasSubstr("hen.mp3: not a WAV"));
    EXPECT_THAT(omissionsOf(found),
                ElementsAre(HasSubstr("another sound"), "ox.wav: an exact copy of old_cow.wav",
                            HasSubstr("30 seconds")));
}

TEST_F(SoundImport, ACellNamesOnlyASoundInOrUnderTheListsFolder) {
    QFile::link(put("private.wav", sampleWav(3)), root.filePath("farm/hen.wav"));
    const Import found = readList("OLD_COW.WAV\tvaca\ngone.mp3\tuno\n../private.wav\tdos\n"
                                  "hen.png\tgallina\n.mp3\tsuffix\n");
    EXPECT_THAT(sourcesOf(found),
                ElementsAre("old_cow.wav|vaca", "hen.png|gallina", ".mp3|suffix"));
    EXPECT_THAT(omissionsOf(found),
                ElementsAre("line 2: gone.mp3: there is no such sound beside the list",
                            HasSubstr("outside")));
    EXPECT_THAT(doubtsIn(found), HasSubstr("outside"));
    EXPECT_EQ(SideParts::of(found.pairs[0].pair.first).name, "old cow");
    EXPECT_THAT(filesUnder(found.staging.path()), SizeIs(2));
}

TEST_F(SoundImport, APictureInAListHasItsSoundUnlessThatIsTheAnswer) {
    EXPECT_THAT(soundNamesOf(readList("perro\tdog.png\ndog.png\tdog.wav\n")),
                ElementsAre("|Dog.wav", "|Dog.wav"));
}

TEST_F(SoundImport, TextOutlastsAMissingFileAndASoundAloneDoesNot) {
    const Import found = readList("cow[sound:old_cow.wav]<img src=hen.png>\tvaca\n"
                                  "cat[sound:cat.mp3]<img src=cat.png>\tgato\n"
                                  "[sound:film.mp4]\tcine\n");
    EXPECT_THAT(sourcesOf(found), ElementsAre("cow|vaca", "cat|gato"));
    EXPECT_THAT(soundNamesOf(found), ElementsAre("old_cow.wav|", "|"));
    EXPECT_EQ(found.pairs[0].pair.first.kind, Side::Kind::PictureAndText);
    EXPECT_EQ(found.pairs[1].pair, wordPair("cat", "gato"));
    EXPECT_THAT(doubtsIn(found), AllOf(HasSubstr("2 in all"), HasSubstr("line 2: cat.png")));
    EXPECT_THAT(omissionsOf(found), ElementsAre(HasSubstr("line 3: film.mp4")));
}

TEST_F(SoundImport, APastedListHasNoFiles) {
    const QString sound = root.filePath("farm/Dog.wav");
    const Import found =
        importDeck(
            PastedText{QString("dog[sound:%1]\tperro\ncow.mp3\tvaca").arg(sound).toStdString()}, {},
            folders)
            .value_or(Import());
    EXPECT_THAT(found.deck().pairs,
                ElementsAre(wordPair("dog", "perro"), wordPair("cow.mp3", "vaca")));
    EXPECT_THAT(doubtsIn(found), AllOf(HasSubstr("taken as text"), HasSubstr("a pasted list")));
}

TEST_F(SoundImport, EveryVersionOfAnkisPackagesBringsItsSounds) {
    for (const char* version : {"anki2", "anki21", "anki21b"}) {
        const Import found =
            importDeck(
                QStringList{QString(FIXTURES "/../../wordlists/fixtures/%1.apkg").arg(version)}, {},
                folders)
                .value_or(Import());
        EXPECT_THAT(soundNamesOf(found), ElementsAre("|owl.mp3", "|")) << version;
        EXPECT_THAT(filesUnder(found.staging.path()), SizeIs(1));
    }
}

TEST_F(SoundImport, SoundsAreCachedLikePictures) {
    const Import found = read("farm");
    cacheMedia(found.deck(), found.staging, folders);
    EXPECT_THAT(filesUnder(folders.cache), AllOf(SizeIs(4), filesUnder(found.staging.path())));
}

TEST_F(SoundImport, ADeckFileCarriesSoundsVoicesAndIdentities) {
    const Import found = readList("dog<img src=dog.png>\tperro\n[sound:old_cow.wav]\tvaca\n");
    Deck deck = found.deck();
    deck.voices[1] = {"es", true};
    deck.pairs[1].id = "before";
    deck = library.keep(deck, found.staging.path());
    exportDeck(deck, root.filePath("farm.cmdeck"), folders);

    DeckLibrary other(foldersIn("other"), {});
    const Import opened = read("farm.cmdeck");
    EXPECT_EQ(other.keep(opened.deck(), opened.staging.path()), deck);
    EXPECT_THAT(filesUnder(other.folders().library), AllOf(SizeIs(4), filesUnder(folders.library)));
}

TEST_F(SoundImport, ASoundThatWasStoredWholeLeavesCleanAndKeepsItsName) {
    const QString name = QString(40, 'a') + ".wav";
    const Deck deck{"old", "Old", {hearing(name.toStdString()), wordPair("cat", "gato")}};
    const QString path = root.filePath("old.cmdeck");
    makeFolder(folders.pool());
    writeAtomically(folders.pool() + '/' + name, taggedWav(1));
    exportDeck(deck, path, folders);
    EXPECT_EQ(ZipReader(path).read("sounds/" + name, mostBytesOfSound), sampleWav(1));
    EXPECT_EQ(read("old.cmdeck").deck(), deck);

    QFile::remove(path);
    writeAtomically(folders.pool() + '/' + name, taggedWav(1).left(30));
    EXPECT_THROW(exportDeck(deck, path, folders), UnusableSound);
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(SoundImport, ADeckFilesSoundIsNamedByItsContent) {
    const Import found =
        readZip({{"deck.json", jsonOf({hearing("cow.mp3")})}, {"sounds/cow.mp3", sampleWav(2)}});
    EXPECT_EQ(soundsOf(found.deck().pairs), soundsOf(read("farm/old_cow.wav").deck().pairs));
}

TEST_F(SoundImport, ADeckFileWithAnUnusableSoundIsRefused) {
    const QByteArray json = jsonOf({hearing("a.wav")});
    EXPECT_THAT(refusalOfZip({{"deck.json", json}}), HasSubstr("its sound a.wav: it is missing"));
    EXPECT_THAT(refusalOfZip({{"deck.json", json}, {"sounds/a.wav", "text"}}),
                HasSubstr("not a WAV"));
    EXPECT_THAT(refusalOfZip({{"deck.json", json}, {"sounds/a.wav", QByteArray(7'000'000, 0)}}),
                HasSubstr("too large"));
}

TEST_F(SoundImport, NoTwoPairsOfADeckFileShareAnIdentity) {
    const Import found = readZip({{"deck.json", jsonOf({{textSide("a"), textSide("b"), "same"},
                                                        {textSide("c"), textSide("d"), "same"}})}});
    ASSERT_THAT(found.pairs, SizeIs(2));
    EXPECT_EQ(identityOf(found.pairs[0].pair), "same");
    EXPECT_NE(identityOf(found.pairs[1].pair), "same");
}

} // namespace
} // namespace cardmatch
