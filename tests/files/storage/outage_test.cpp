#include "storage.h"
#include "store_fixture.h"

namespace cardmatch {
namespace {

/// A file in a folder's place makes it unwritable, even for root.
class Outage : public StoreFixture {
protected:
    void block(const QString& name) {
        QDir().rename(home.filePath(name), home.filePath(name + ".away"));
        put(name, "in the way");
    }

    void unblock(const QString& name) {
        QFile::remove(home.filePath(name));
        QDir().rename(home.filePath(name + ".away"), home.filePath(name));
    }

    /// Keeps `banner` as a window would.
    void listenTo(Storage& storage) {
        QObject::connect(&storage, &Storage::noticed,
                         [this](const QString& text) { banner.append(text); });
        QObject::connect(&storage, &Storage::withdrawn,
                         [this](const QString& text) { banner.removeOne(text); });
    }

    int argc = 0;
    QCoreApplication application{argc, nullptr};
    QStringList banner;
};

TEST_F(Outage, GamesWaitInAFallbackFolderAndALaterStartTakesThemBack) {
    games().save(sampleGame(1, 1, 0));
    block("data");
    put("unusable", "in the way");
    folders.fallbacks.prepend(home.filePath("unusable"));
    for (const SavedGame& game : {sampleGame(1, 1, 3), sampleGame(2, 1, 0)}) {
        Storage storage(folders);
        listenTo(storage);
        banner.clear();
        storage.save(game);
        storage.finishWork();
        ASSERT_EQ(banner.size(), 1);
        EXPECT_TRUE(banner[0].contains("wait in " + home.filePath("held")));
    }
    EXPECT_THAT(Storage(folders).unfinished(), testing::ElementsAre(sampleGame(2, 1, 0)));

    unblock("data");
    Storage(folders).finishWork();
    EXPECT_EQ(games().history().games.size(), 1U);
    EXPECT_THAT(games().unfinished(), testing::ElementsAre(sampleGame(2, 1, 0)));
    EXPECT_FALSE(GameStore(folders.data, notify, folders.fallbacks).hasPendingWork());
}

TEST_F(Outage, AFallbackFolderServesOneHomeAndOneUser) {
    block("data");
    GameStore(folders.data, notify, folders.fallbacks).save(sampleGame(1, 1, 0));
    EXPECT_TRUE(GameStore(home.filePath("other"), notify, folders.fallbacks).unfinished().empty());

    GameStore store(folders.data, notify, folders.fallbacks);
    EXPECT_EQ(store.unfinished().size(), 1U);
    QFile root(folders.fallbacks[0]);
    root.setPermissions(root.permissions() | QFile::WriteOther);
    EXPECT_TRUE(store.unfinished().empty());
    store.save(sampleGame(2, 1, 0));
    EXPECT_TRUE(store.holdsUnsaved());
}

TEST_F(Outage, EachOutageIsToldOnceWithWhatIsAtStake) {
    folders.fallbacks.clear();
    Storage storage(folders);
    listenTo(storage);
    for (const DealNumber deal : {1, 2}) {
        block("data");
        storage.save(sampleGame(deal, 1, 0));
        storage.save(sampleGame(deal, 1, 3));
        storage.finishWork();
        ASSERT_EQ(banner.size(), 1);
        EXPECT_TRUE(banner[0].contains("lost when you quit"));
        unblock("data");
        storage.refresh();
        storage.finishWork();
        EXPECT_TRUE(banner.isEmpty());
    }
}

TEST_F(Outage, TheStartDoesNotWaitToRepairAFile) {
    put("config/settings.json", "{");
    put("data/current.jsonl", contentOf(FIXTURES "/data/current.jsonl") + "{");
    StoreFolder config(folders.config, notify);
    StoreFolder data(folders.data, notify);
    std::vector otherWindow{config.lock(), data.lock()};
    Storage storage(folders);
    listenTo(storage);
    EXPECT_EQ(storage.unfinished().size(), 1U);

    otherWindow.clear();
    storage.finishWork();
    ASSERT_EQ(banner.size(), 2);
    EXPECT_TRUE(banner[0].endsWith("damaged-1. Your preferences are back to their defaults."));
    EXPECT_TRUE(banner[1].contains("current.jsonl.damaged-1. Unfinished games"));
}

} // namespace
} // namespace cardmatch
