#include "command_run.h"
#include "stand_in_page.h"
#include "subcommands.h"
#include "zip_file.h"

#include <QImage>
#include <QJsonArray>

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

class ShareCommand : public testing::Test {
protected:
    void run(const QStringList& options) {
        const Command command = shareCommand(pageFolder.path());
        QCommandLineParser parser;
        parser.addOptions(command.options);
        EXPECT_TRUE(parser.parse(QStringList{"card-match", "--output", path} + options));
        command.run(parser, {out, out, err});
    }

    WrittenPage share(const QStringList& options) {
        run(options);
        return WrittenPage(path);
    }

    StandInPageFolder pageFolder;
    QTemporaryDir folder;
    QString path = folder.filePath("game.html");
    std::stringstream out;
    std::ostringstream err;
};

TEST_F(ShareCommand, ThePageStartsAsTheOptionsSay) {
    const WrittenPage page =
        share({"--deck", "fruit", "--pairs", "6", "--deal", "4294967295", "--players", "human,hard",
               "--delay", "1.5", "--simple", "--json"});
    EXPECT_EQ(page.json()["start"], QJsonDocument::fromJson(R"({
        "source": "fruit", "pairs": 6, "deal": 4294967295, "missTime": 1500, "simple": true,
        "players": [{"kind": "human", "name": ""}, {"kind": "hard", "name": ""}]})")
                                        .object());
    EXPECT_EQ(page.json()["decks"][0]["shipped"], true);
    EXPECT_EQ(QJsonDocument::fromJson(QByteArray::fromStdString(out.str())).object(),
              QJsonObject({{"output", path}, {"bytes", QFileInfo(path).size()}, {"photos", 0}}));
    EXPECT_EQ(err.str(), "");
}

TEST_F(ShareCommand, WithoutOptionsThePageDrawsItsOwnDeal) {
    EXPECT_EQ(share({}).json()["start"], QJsonObject({{"source", "classic"}}));
    EXPECT_THAT(out.str(), testing::ContainsRegex("game.html: [0-9]+ kB"));
}

TEST_F(ShareCommand, SaysThatPhotosGoWithTheFile) {
    QImage photo(40, 30, QImage::Format_RGB32);
    for (const QString color : {"red", "blue"}) {
        photo.fill(QColor(color));
        ASSERT_TRUE(photo.save(folder.filePath(color + ".jpg")));
    }
    EXPECT_EQ(share({"--deck", folder.path()}).assets.keys().filter("file-").size(), 2);
    EXPECT_THAT(err.str(), testing::HasSubstr("whoever has the file has the pictures"));
}

TEST_F(ShareCommand, AZipIsAPackageOfHomeworkUnlessItHasPlayers) {
    const QString list = folder.filePath("Q&A \x01<1>.csv");
    QByteArray rows;
    for (int word = 0; word < 291; ++word) {
        rows.append(QString("word %1,Wort %1\n").arg(word).toUtf8());
    }
    writeAtomically(list, rows);
    path = folder.filePath("game.zip");
    const auto startOf = [&](const QStringList& options) {
        run(QStringList{"--deck", list} + options);
        writeAtomically(folder.filePath("page"), ZipReader(path).read("index.html", 1'000'000));
        return WrittenPage(folder.filePath("page")).json()["start"].toObject().keys();
    };
    EXPECT_EQ(startOf({"--players", "human,easy"}), QStringList({"players", "scorm", "source"}));
    EXPECT_THAT([&] { startOf({}); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("290 words")));
    EXPECT_EQ(
        startOf({"--part", "1", "--due", "2027-01-31", "--message", "Hi", "--new-per-day", "5"}),
        QStringList({"due", "homework", "message", "newPerDay", "scorm", "source"}));
    EXPECT_THAT(ZipReader(path).read("imsmanifest.xml", 10'000).toStdString(),
                testing::HasSubstr("<title>Q&amp;A &lt;1&gt; (1/2)</title>"));
}

TEST_F(ShareCommand, ABuildWithoutThePageSaysWhatToInstall) {
    QFile::remove(pageFolder.filePath("engine.wasm"));
    EXPECT_THAT([&] { share({}); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("lld-19")));
}

TEST_F(ShareCommand, AFolderGetsASiteThatReplacesOnlyItself) {
    path = folder.filePath("site/");
    run({});
    run({"--game", "pinochle"});
    EXPECT_EQ(QDir(path).entryList(QDir::Files).size(), 5);
    const WrittenPage page(path + "index.html");
    EXPECT_EQ(page.json()["start"]["source"], "pinochle");
    EXPECT_TRUE(page.html.contains("worker-src blob: 'self'"));

    path = folder.path() + '/';
    writeAtomically(path + "index.html", "my home page");
    EXPECT_THROW(run({}), FileError);
    EXPECT_EQ(WrittenPage(path + "index.html").html, "my home page");
}

TEST_F(ShareCommand, OnlyTheWholeAppCanMakeDecks) {
    EXPECT_TRUE(share({}).assets.contains("maker"));
    EXPECT_FALSE(share({"--deck", "sums"}).assets.contains("maker"));
}

TEST_F(ShareCommand, ADeckOfWordsIsALink) {
    const CommandRun words({"share", "--deck", "sums", "--link", "https://host/a/", "--json"});
    EXPECT_THAT(words.out,
                testing::ContainsRegex(R"("link": *"https://host/a/#1[-_a-zA-Z0-9]+Z")"));
    const CommandRun pictures({"share", "--deck", "animals", "--link", "https://host/"});
    EXPECT_EQ(pictures.status, 1);
    EXPECT_THAT(pictures.err, testing::HasSubstr("only a deck of words"));
}

TEST_F(ShareCommand, WrongUsageWritesNothing) {
    for (const QStringList& options :
         {QStringList{},
          {"--output", folder.filePath("game.pdf")},
          {"--output", path, "--game", "snap"},
          {"--link", "https://host/"},
          {"--deck", "sums", "--link", "host"},
          {"--deck", "sums", "--link", "https://host/", "--output", path},
          {"--output", path, "--delay", "soon"},
          {"--output", path, "--players", "robot"}}) {
        EXPECT_EQ(CommandRun(QStringList{"share"} + options).status, 2)
            << options.join(' ').toStdString();
    }
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

} // namespace
} // namespace cardmatch
