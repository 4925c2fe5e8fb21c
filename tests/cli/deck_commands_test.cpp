#include "atomic_file.h"
#include "command_run.h"
#include "deck_library.h"
#include "sample_wav.h"
#include "sides.h"
#include "text_side.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace cardmatch {
namespace {

using testing::HasSubstr;

class DeckCommands : public testing::Test {
protected:
    void SetUp() override {
        qputenv("XDG_DATA_HOME", QFile::encodeName(root_.filePath("home/data")));
        qputenv("XDG_CACHE_HOME", QFile::encodeName(root_.filePath("home/cache")));
    }

    void TearDown() override {
        qunsetenv("XDG_DATA_HOME");
        qunsetenv("XDG_CACHE_HOME");
    }

    QString put(const QString& name, const QByteArray& content) const {
        QString path = root_.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeAtomically(path, content);
        return path;
    }

    QString sums() const { return put("sums.csv", "Front,Back\n2 + 2,4\n1 + 3,4\n3 + 3,6\nx,\n"); }

    QString shapes() const {
        const QByteArray svg = R"(<svg viewBox="0 0 40 1"><path d="M0 0h9v1z"/></svg>)";
        put("shapes/a.svg", svg);
        return QFileInfo(put("shapes/b.svg", svg + '\n')).path();
    }

    bool storedAnything() const { return QFile::exists(root_.filePath("home")); }

    static std::string compact(const QJsonValue& array) {
        return QJsonDocument(array.toArray()).toJson(QJsonDocument::Compact).toStdString();
    }

    static QStringList sortedCards(const CommandRun& run) {
        QStringList cards;
        for (const QVariant& row : run.json().value("rows").toArray().toVariantList()) {
            cards += row.toStringList();
        }
        cards.sort();
        return cards;
    }

    static void expectRefusal(const QStringList& arguments, int status, const char* cause) {
        const CommandRun run(arguments);
        EXPECT_EQ(run.status, status) << run.err;
        EXPECT_THAT(run.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
    }

private:
    QTemporaryDir root_;
};

TEST_F(DeckCommands, CheckGivesPairsInFileOrderAndWhatWasSkipped) {
    const CommandRun run({"check", sums(), "--json"});
    EXPECT_EQ(compact(run.json()["pairs"]), R"([["2 + 2","4"],["1 + 3","4"],["3 + 3","6"]])");
    EXPECT_EQ(run.json()["skipped"].toArray().size(), 2);
    EXPECT_EQ(run.json()["largest_board"], 2);
    EXPECT_THAT(CommandRun({"check", sums(), "--header", "no", "--columns", "2,1"}).out,
                HasSubstr("line 1: Back | Front\n"));
}

TEST_F(DeckCommands, CheckNamesPicturesAndStoresNothing) {
    const CommandRun run({"check", shapes(), "--json", "--captions"});
    EXPECT_EQ(compact(run.json()["pairs"]), R"([["a.svg","a"],["b.svg","b"]])");
    EXPECT_FALSE(storedAnything());
}

TEST_F(DeckCommands, ACamerasNameIsNoCaption) {
    put("shapes/IMG_0042.svg", R"(<svg viewBox="0 0 40 1"><path d="M0 0h5v1z"/></svg>)");
    const CommandRun run({"check", shapes(), "--json", "--captions"});
    EXPECT_EQ(compact(run.json()["pairs"].toArray().last()), R"(["IMG_0042.svg","IMG_0042.svg"])");
}

TEST_F(DeckCommands, NoOutputReplacesAnInput) {
    const QByteArray table = "<table><tr><td>dog<td>perro<tr><td>cat<td>gato</table>";
    const QString list = put("lists/list.html", table);
    const QDir folder = QFileInfo(list).dir();
    const QDir pictures(shapes());
    ASSERT_TRUE(QFile::link(list, folder.filePath("link.html")));
    ASSERT_TRUE(QFile::link(folder.path(), pictures.filePath("more")));
    for (const char* output : {"list.html", "../lists/./list.html", "link.html"}) {
        for (const QString& deck :
             {list, folder.filePath("link.html"), folder.path(), pictures.path()}) {
            expectRefusal({"share", "--deck", deck, "--output", folder.filePath(output)}, 2,
                          "among the input");
        }
    }
    const QString pdf = put("lists/list.pdf", "%PDF-,one\ntwo,three\n");
    expectRefusal({"print", "--deck", pdf, "--output", pdf}, 2, "among the input");
    EXPECT_EQ(QFileInfo(list).size(), table.size());
    EXPECT_EQ(QFileInfo(pdf).size(), 20);
}

TEST_F(DeckCommands, CheckTellsOfSounds) {
    put("a.wav", sampleWav(1));
    const QString list = put("heard.txt", "dog\tperro[sound:a.wav]\na.wav\tladrido\n");
    const CommandRun run({"check", list, "--json"});
    EXPECT_EQ(compact(run.json()["pairs"]), R"([["dog","perro"],["a.wav","ladrido"]])");
    EXPECT_EQ(compact(run.json()["sounds"]), R"([["","a.wav"],["a.wav",""]])");
    EXPECT_THAT(
        CommandRun({"check", list}).out,
        HasSubstr("line 1: dog | perro\n    with - | a.wav\nline 2: a.wav | ladrido\nRead"));
}

TEST_F(DeckCommands, OnePairCanBeCheckedButNotPlayed) {
    const QString one = put("one.csv", "dog,perro\n");
    EXPECT_EQ(CommandRun({"check", one}).status, 0);
    expectRefusal({"deal", "--deck", one}, 1, "only one pair");
}

TEST_F(DeckCommands, ANamedPipeIsRefusedAndLeftAlone) {
    const QDir folder(shapes());
    for (const char* name : {"pipe.csv", "pipe.png", "pipe.cmdeck", "pipe.xlsx"}) {
        const QString pipe = folder.filePath(name);
        ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
        expectRefusal({"--deck", pipe}, 1, "not a plain file");
        expectRefusal({"check", pipe}, 1, "not a plain file");
        expectRefusal({"review", "--deal", "1", pipe}, 1, "not a plain file");
        EXPECT_FALSE(QFileInfo(pipe).isFile());
    }
    EXPECT_THAT(CommandRun({"check", folder.path()}).out, HasSubstr("Pairs: 2. Skipped: 4."));
    const QString list = put("shapes/list.csv", "a,a.svg\nb,b.svg\nc,pipe.png\n");
    EXPECT_THAT(CommandRun({"check", list}).out, HasSubstr("Pairs: 2. Skipped: 1."));
}

TEST_F(DeckCommands, RefusalsNameTheCause) {
    expectRefusal({"check", put("empty.csv", "")}, 1, "empty.csv");
    expectRefusal({"check", QFileInfo(put("none/notes.txt", "a")).path()}, 1, "no pair");
    expectRefusal({"check", "nowhere.csv"}, 1, "no file, folder or deck 'nowhere.csv'");
    expectRefusal({"check", sums(), "--columns", "0,1"}, 2, "--columns");
    expectRefusal({"check", sums(), "--header", "maybe"}, 2, "yes or no");
    expectRefusal({"check", sums(), "--encoding", "morse"}, 2, "morse");
    expectRefusal({"deal", "--deck", sums(), "--pairs", "3"}, 2, "only 2 pairs that share no side");
    expectRefusal({"deal", "--deck", sums(), "--pairs", "53"}, 2, "2 to 52");
    expectRefusal({"deal", "--deck", sums(), "--game", "color"}, 2, "--game and --deck");
    expectRefusal({"--deck", sums(), "--continue"}, 2, "--deck");
    expectRefusal({"deal", "--header", "no"}, 2, "Give --deck too");
}

TEST_F(DeckCommands, EveryCommandTakesADeck) {
    EXPECT_EQ(sortedCards(CommandRun({"deal", "--deck", shapes(), "--json"})),
              (QStringList{"a.svg", "a.svg", "b.svg", "b.svg"}));
    const CommandRun solved({"solve", "--deck", sums(), "--json"});
    EXPECT_EQ(solved.json()["game"], "deck");
    EXPECT_NEAR(solved.json()["guesses"].toDouble(), 8.0 / 3, 1e-9);
    EXPECT_THAT(solved.err, HasSubstr("skipped line 5"));
    EXPECT_EQ(
        CommandRun({"simulate", "--deck", sums(), "--players", "easy", "--games", "3"}).status, 0);
    expectRefusal({"review", "--deck", put("two.csv", "a,b\nc,d\n"), "--deal", "1", "-"}, 2,
                  "0 of 2 pairs");
}

TEST_F(DeckCommands, AKeptDeckGoesByItsIdOrTitle) {
    DeckLibrary(DeckFolders::standard(), {})
        .keep(
            {"mine", "My Words", {{textSide("a"), textSide("b")}, {textSide("c"), textSide("d")}}});
    EXPECT_THAT(CommandRun({"decks"}).out, HasSubstr("My Words (2 pairs)\n"));
    EXPECT_EQ(sortedCards(CommandRun({"deal", "--deck", "my words", "--json"})),
              (QStringList{"a", "b", "c", "d"}));
    const CommandRun run({"--deck", "mine"});
    ASSERT_TRUE(run.window);
    EXPECT_EQ(run.window->setup.source.deck()->title(), "My Words");
    EXPECT_FALSE(run.window->found);
}

TEST_F(DeckCommands, TheWindowGetsADraftWhosePicturesAreCached) {
    const CommandRun run({"--deck", shapes(), "--players", "human,easy"});
    ASSERT_TRUE(run.window && run.window->found);
    EXPECT_EQ(run.window->setup.source.deck()->whole(), run.window->found->deck());
    EXPECT_EQ(run.window->setup.players.size(), 2);
    EXPECT_EQ(QDir(DeckFolders::standard().cache).entryList(QDir::Files).size(), 2);
    EXPECT_FALSE(QFile::exists(DeckFolders::standard().library));
}

} // namespace
} // namespace cardmatch
