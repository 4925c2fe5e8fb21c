#include "file_size_limit.h"
#include "store_fixture.h"

#include <QProcess>

#include <unistd.h>

#include <random>
#include <set>
#include <thread>

namespace cardmatch {
namespace {

using Hardship = StoreFixture;

/// While it lives, a folder cannot be written. Root would ignore that, so it steps down meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& path) : folder_(path), before_(folder_.permissions()) {
        folder_.setPermissions(QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                               QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther);
        constexpr uid_t nobody = 65534;
        EXPECT_TRUE(user_ != 0 || seteuid(nobody) == 0);
    }
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(user_), 0);
        folder_.setPermissions(before_);
    }

private:
    QFile folder_;
    QFile::Permissions before_;
    uid_t user_ = geteuid();
};

void startWriter(QProcess& writer, const QString& root, int first, int last) {
    writer.start(GAME_WRITER, {root, QString::number(first), QString::number(last)});
}

std::multiset<DealNumber> dealsIn(const GameHistory& history) {
    std::multiset<DealNumber> deals;
    for (const GameSummary& game : history.games) {
        deals.insert(game.dealNumber);
    }
    return deals;
}

TEST_F(Hardship, KillsAtRandomMomentsLoseNoFinishedGame) {
    std::mt19937 random(1);
    for (int batch = 0; batch < 20; ++batch) {
        // Small homes keep each write short, so that kills fall on every step of it.
        const QString root = home.filePath(QString::number(batch));
        folders = Folders::under(root);
        QByteArray confirmed;
        for (int kill = 0; kill < 12; ++kill) {
            QProcess writer;
            startWriter(writer, root, 1000 * kill + 1, 1000 * kill + 999);
            ASSERT_TRUE(writer.waitForReadyRead()) << writer.readAllStandardError().toStdString();
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 15000));
            writer.kill();
            ASSERT_TRUE(writer.waitForFinished());
            ASSERT_EQ(writer.exitStatus(), QProcess::CrashExit);
            confirmed += writer.readAllStandardOutput();

            const auto deals = dealsIn(games().history());
            for (const QByteArray& deal : confirmed.trimmed().split('\n')) {
                ASSERT_EQ(deals.count(deal.toUInt()), 1U);
            }
            ASSERT_EQ(std::set(deals.begin(), deals.end()).size(), deals.size());
            for (const SavedGame& game : games().unfinished()) {
                ASSERT_FALSE(deals.contains(game.record.setup.dealNumber));
            }
            const QSize size = settings().load().windowSize;
            ASSERT_EQ(size.width(), size.height());
            ASSERT_TRUE(notices.empty()) << notices[0].text().toStdString();
        }
    }
}

TEST_F(Hardship, TwoWritersAtOnceLoseNothing) {
    std::array<QProcess, 2> writers;
    startWriter(writers[0], home.path(), 1, 55);
    startWriter(writers[1], home.path(), 56, 110);
    for (QProcess& writer : writers) {
        ASSERT_TRUE(writer.waitForFinished(120'000));
        EXPECT_EQ(writer.exitCode(), 0) << writer.readAllStandardError().toStdString();
    }
    const GameHistory history = games().history();
    EXPECT_EQ(history.games.size(), 110U);
    EXPECT_EQ(history.boards.at(0).counted, 110);
    EXPECT_TRUE(games().unfinished().empty());
}

TEST_F(Hardship, AFullDiskSpoilsNoFileAndTheGameIsSavedLater) {
    GameStore store = games();
    store.save(sampleGame(1, 0, 3));
    store.save(sampleGame(2, 1, 0));
    {
        const FileSizeLimit full(100);
        store.save(sampleGame(2, 1, 3));
    }
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].kind, Kind::Unwritable);
    EXPECT_EQ(notices[0].reason, sizeLimitReason);
    EXPECT_THAT(games().unfinished(), testing::ElementsAre(sampleGame(2, 1, 0)));
    EXPECT_EQ(QDir(folders.data).entryList(QDir::Files), QStringList{"current.jsonl"});
    EXPECT_EQ(store.history().games.size(), 2U);

    store.flush();
    EXPECT_THAT(dealsIn(games().history()), testing::ElementsAre(1, 2));
    EXPECT_TRUE(games().unfinished().empty());
}

TEST_F(Hardship, AGameThatDoesNotFitTheHistoryOutlastsTheProgram) {
    for (DealNumber deal = 1; deal <= 4; ++deal) {
        games().save(sampleGame(deal, 0, 3));
    }
    {
        const FileSizeLimit full(600);
        games().save(sampleGame(5, 0, 3));
    }
    EXPECT_EQ(notices.size(), 1U);
    EXPECT_THAT(dealsIn(games().history()), testing::ElementsAre(1, 2, 3, 4, 5));
}

TEST_F(Hardship, ADamagedFileStaysWhereItIsIfItCannotBeKeptAside) {
    put("data/current.jsonl", "damaged");
    {
        const FileSizeLimit full(0);
        games().save(sampleGame(1, 1, 0));
    }
    EXPECT_EQ(contentOf(folders.data + "/current.jsonl"), "damaged");
}

TEST_F(Hardship, SoundGamesAreReadEvenIfTheirFileCannotBeRepaired) {
    for (const QString name : {"data/current.jsonl", "data/history/000001.jsonl"}) {
        put(name, contentOf(FIXTURES "/" + name) + "damaged");
    }
    const FileSizeLimit full(0);
    EXPECT_EQ(games().unfinished().size(), 1U);
    EXPECT_EQ(games().history().games.size(), 1U);
    EXPECT_THAT(notices, testing::Contains(testing::Field(&StorageNotice::kind, Kind::Unrepaired)));
}

TEST_F(Hardship, AReadOnlyHomeIsReportedAndCaughtUpWith) {
    GameStore store = games();
    SettingsStore settingsStore = settings();
    {
        const ReadOnlyFolder locked(home.path());
        store.save(sampleGame(1, 0, 3));
        store.save(sampleGame(2, 1, 0));
        settingsStore.change({.maximized = true}, {});
        EXPECT_EQ(store.history().games.size(), 1U);
        EXPECT_EQ(store.unfinished().size(), 1U);
    }
    ASSERT_EQ(notices.size(), 3U);
    EXPECT_EQ(notices[0].kind, Kind::Unwritable);

    store.flush();
    settingsStore.flush();
    EXPECT_EQ(games().history().games.size(), 1U);
    EXPECT_EQ(games().unfinished().size(), 1U);
    EXPECT_TRUE(settings().load().maximized);
}

} // namespace
} // namespace cardmatch
