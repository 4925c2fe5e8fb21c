#include "deck_fixture.h"
#include "draft_edits.h"
#include "file_size_limit.h"
#include "staging.h"
#include "text_side.h"
#include "word_list.h"

#include <QDateTime>

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::Key;

/// What killed programs leave behind. It has a temporary folder of its own.
class Leftovers : public DeckFixture {
protected:
    void SetUp() override {
        makeFolder(temp.path());
        qputenv("TMPDIR", QFile::encodeName(temp.path()));
    }
    void TearDown() override { qputenv("TMPDIR", QFile::encodeName(usualTemp)); }

    static void killNow(int /*signal*/ = 0) { std::raise(SIGKILL); }

    static void killAnImport() {
        Staging staging;
        EXPECT_EXIT((writeAtomically(staging.make() + "/a.jpg", "photo"), killNow()),
                    testing::KilledBySignal(SIGKILL), "");
    }

    /// It is killed as it writes the deck's file, which comes after the pictures.
    void killAKeep(const Deck& deck) {
        const auto keep = [&] {
            const FileSizeLimit limit(20);
            std::signal(SIGXFSZ, killNow);
            library.keep(deck, root.filePath("staging"));
        };
        EXPECT_EXIT(keep(), testing::KilledBySignal(SIGKILL), "");
    }

    Deck deckOf(const std::string& id, const QString& picture) const {
        put("staging/" + picture, "photo");
        return {id, id, {{pictureSide(picture, picture), textSide(picture)}}};
    }

    QStringList temporaryFiles() const {
        return QDir(temp.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    const QString usualTemp = QDir::tempPath();
    const QDir temp{root.filePath("temp")};
};

TEST_F(Leftovers, TwoEditorsOfOnePictureDeckBothKeepTheirWork) {
    useQtForLists();
    const QString picture = QString(40, 'a') + ".png";
    const Deck before = library.keep(deckOf("photos", picture), root.filePath("staging"));
    Draft second = Draft::of(before);
    library.saveDraft("second", second);
    library.save({before.id, "first", {{textSide("no"), textSide("photo")}}}, before);
    second.change(typing(second, {0, 1}, "Grandma"));
    const Deck copy = library.save(second.deck(), before);
    library.removeDraft("second", true);
    EXPECT_EQ(library.find("photos").value().title, "first");
    EXPECT_EQ(library.find(copy.id).value().pairs[0].second.text, "Grandma");
    EXPECT_EQ(folders.readMedia(picture), "photo");
}

TEST_F(Leftovers, AKilledImportsPicturesGoAndARunningOnesStay) {
    Staging running;
    writeAtomically(running.make() + "/b.jpg", "photo");
    QFile lock(running.path() + ".lock");
    ASSERT_TRUE(lock.open(QIODevice::ReadOnly) &&
                lock.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
    const auto before = filesUnder(temp.path());
    killAnImport();
    ASSERT_EQ(temporaryFiles().size(), 4);
    Staging::removeAbandoned();
    EXPECT_EQ(filesUnder(temp.path()), before);
    EXPECT_EQ(temporaryFiles().size(), 2);
}

TEST_F(Leftovers, TheNextImportClearsThemTooAndLeavesNothingItself) {
    killAnImport();
    Staging().make();
    EXPECT_THAT(temporaryFiles(), testing::IsEmpty());
}

TEST_F(Leftovers, ALinkInPlaceOfAStagingFolderIsNotFollowed) {
    killAnImport();
    const QString folder = temp.filePath(temporaryFiles().first());
    ASSERT_TRUE(QDir().rename(folder, root.filePath("own")) &&
                QFile::link(root.filePath("own"), folder));
    Staging::removeAbandoned();
    EXPECT_THAT(filesUnder(root.filePath("own")), ElementsAre(Key("a.jpg")));
}

TEST_F(Leftovers, AKilledKeepsPicturesLeaveTheLibraryButNotTheCache) {
    library.keep(deckOf("old", "a.jpg"), root.filePath("staging"));
    put("home/cache/pictures/b.jpg", "photo");
    killAKeep(deckOf("new", "b.jpg"));
    ASSERT_THAT(filesUnder(folders.pool()), ElementsAre(Key("a.jpg"), Key("b.jpg")));
    library.removeLeftovers();
    EXPECT_THAT(filesUnder(folders.pool()), ElementsAre(Key("a.jpg")));
    EXPECT_THAT(filesUnder(folders.cache), ElementsAre(Key("b.jpg")));
}

TEST_F(Leftovers, AKilledDeletesPicturesGoWithTheNextChange) {
    library.keep(deckOf("old", "a.jpg"), root.filePath("staging"));
    put("home/data/decks/.changing", "");
    QFile::remove(folders.library + "/old.json");
    library.keep(deckOf("new", "b.jpg"), root.filePath("staging"));
    EXPECT_THAT(filesUnder(folders.pool()), ElementsAre(Key("b.jpg")));
    EXPECT_FALSE(QFile::exists(folders.library + "/.changing"));
}

TEST_F(Leftovers, WithoutAKillTheLibraryIsNotTouched) {
    library.removeLeftovers();
    EXPECT_FALSE(QFile::exists(root.filePath("home")));
    put("home/data/decks/pictures/a.jpg", "its deck is still being copied here");
    library.removeLeftovers();
    EXPECT_THAT(filesUnder(folders.pool()), ElementsAre(Key("a.jpg")));
}

} // namespace
} // namespace cardmatch
