#include "history_csv.h"
#include "store_fixture.h"

#include <QJsonDocument>

namespace cardmatch {
namespace {

using Games = StoreFixture;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Games, ReadingAnEmptyHomeCreatesNothing) {
    EXPECT_THAT(games().unfinished(), IsEmpty());
    EXPECT_THAT(games().history().games, IsEmpty());
    EXPECT_EQ(settings().load(), Settings{});
    EXPECT_TRUE(QDir(home.path()).isEmpty());
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Games, TheLastFiveUnfinishedAreKeptLatestFirst) {
    for (DealNumber deal = 1; deal <= 6; ++deal) {
        games().save(sampleGame(deal, 1, 0));
    }
    games().save(sampleGame(3, 1, 1));
    EXPECT_THAT(games().unfinished(),
                ElementsAre(sampleGame(3, 1, 1), sampleGame(6, 1, 0), sampleGame(5, 1, 0),
                            sampleGame(4, 1, 0), sampleGame(2, 1, 0)));
}

TEST_F(Games, AFinishedGameMovesToTheHistoryWithItsWholeRecord) {
    games().save(sampleGame(1, 2, 0));
    games().save(sampleGame(1, 2, 3));
    EXPECT_THAT(games().unfinished(), IsEmpty());
    const GameHistory history = games().history();
    ASSERT_EQ(history.games.size(), 1U);
    EXPECT_EQ(games().records({history.games[0]}), std::vector{sampleGame(1, 2, 3).record});
}

TEST_F(Games, ReplaysAndHelpedGamesSetNoRecord) {
    SavedGame helped = sampleGame(3, 0, 3);
    helped.record.helped = true;
    SavedGame peeked = sampleGame(4, 0, 3);
    peeked.record.repeated = true;
    for (const SavedGame& game :
         {sampleGame(1, 4, 3), sampleGame(2, 1, 3), helped, sampleGame(1, 0, 3, "again"), peeked}) {
        games().save(game);
    }
    const BoardStatistics board = games().history().boards.at(0);
    EXPECT_EQ(board.games.size(), 5U);
    EXPECT_EQ(board.counted, 2);
    EXPECT_EQ(board.fewestGuesses, 4);
    EXPECT_EQ(board.averageGuesses, 5.5);
    EXPECT_EQ(board.shortestTime, Time(3500));
}

TEST_F(Games, TwoWindowsThatContinueOneGameLoseNothingAndCountItOnce) {
    games().save(sampleGame(1, 1, 0));
    games().save(sampleGame(1, 1, 1));
    games().save(sampleGame(1, 2, 0));
    EXPECT_EQ(games().unfinished().size(), 2U);
    games().save(sampleGame(1, 1, 3));
    EXPECT_EQ(games().unfinished().at(0).record.flips, sampleGame(1, 2, 0).record.flips);
    games().save(sampleGame(1, 2, 3));
    EXPECT_THAT(games().unfinished(), IsEmpty());
    const BoardStatistics board = games().history().boards.at(0);
    EXPECT_EQ(board.games.size(), 2U);
    EXPECT_EQ(board.counted, 1);
}

TEST_F(Games, AGameCaughtOnItsWayToTheHistoryIsThereOnce) {
    games().save(sampleGame(1, 0, 3));
    put("data/current.jsonl", contentOf(folders.data + "/history/000001.jsonl"));
    EXPECT_THAT(games().unfinished(), IsEmpty());
    EXPECT_EQ(games().history().games.size(), 1U);
    games().save(sampleGame(2, 0, 3));
    EXPECT_EQ(games().history().games.size(), 2U);
}

TEST_F(Games, StartingAndSavingReadNoOldHistory) {
    put("data/history/000001.jsonl", "It would be noticed if this were read.");
    put("data/history/001000.jsonl",
        contentOf(FIXTURES "/data/history/000001.jsonl").repeated(GameStore::gamesPerFile));
    EXPECT_THAT(games().unfinished(), IsEmpty());
    games().save(sampleGame(1, 0, 3));
    EXPECT_THAT(notices, IsEmpty());
    EXPECT_EQ(contentOf(folders.data + "/history/001001.jsonl").count('\n'), 1);
}

TEST_F(Games, AWinReadsEachFullHistoryFileOnlyOnce) {
    using enum Standing::Kind;
    const QByteArray old = contentOf(FIXTURES "/data/history/000001.jsonl");
    put("data/history/000001.jsonl", old.repeated(GameStore::gamesPerFile));
    games().save(sampleGame(1, 2, 3));
    EXPECT_EQ(games().standingOf("1"), (Standing{BelowBest, 4}));

    const QByteArray noticedIfRead(old.size() * qsizetype{GameStore::gamesPerFile}, '?');
    put("data/history/000001.jsonl", noticedIfRead);
    games().save(sampleGame(8, 0, 3, "again"));
    games().save(sampleGame(2, 0, 3));
    EXPECT_EQ(games().standingOf("again"), Standing{Replay});
    EXPECT_EQ(games().standingOf("2"), (Standing{NewBest, 4}));
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Games, TheSummaryOfTheHistoryIsMadeAgainIfEitherHasChanged) {
    using enum Standing::Kind;
    const QByteArray old = contentOf(FIXTURES "/data/history/000001.jsonl");
    put("data/history/000001.jsonl", old.repeated(GameStore::gamesPerFile));
    games().save(sampleGame(1, 1, 3));
    EXPECT_EQ(games().standingOf("1"), (Standing{EqualsBest, 4}));
    put("data/records.json", "{");
    EXPECT_EQ(games().standingOf("1"), (Standing{EqualsBest, 4}));
    ASSERT_TRUE(QFile::remove(folders.data + "/history/000001.jsonl"));
    EXPECT_EQ(games().standingOf("1"), Standing{FirstRecord});
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Games, VersionOneIsWrittenAgainWholeAsVersionTwo) {
    for (const char* name : {"current", "history/000001", "history/000002", "history/000003"}) {
        const QByteArray line = contentOf(FIXTURES "/data/" + QString(name) + ".jsonl").trimmed();
        EXPECT_EQ(
            QJsonDocument::fromJson(gameText(gameFromLine(line).value()).c_str()),
            QJsonDocument::fromJson(QByteArray(line).replace(R"("version":1)", R"("version":2)")));
    }
}

TEST_F(Games, VersionOneStillLoadsAndExports) {
    putFixture("data/current.jsonl");
    putFixture("data/history/000001.jsonl");
    EXPECT_THAT(games().unfinished(), ElementsAre(sampleGame(7, 1, 1)));
    const GameHistory history = games().history();
    EXPECT_EQ(games().records({history.games.at(0)}), std::vector{sampleGame(8, 1, 3).record});
    EXPECT_EQ(historyCsv(history).toStdString(),
              "finished,game,pairs,deal,guesses,seconds,replay,helped,winner,"
              "player1,pairs1,player2,pairs2,player3,pairs3,player4,pairs4\r\n"
              "2027-01-15T08:00:08Z,pinochle,3,8,4,3.5,no,no,,,,,,,,,\r\n");
}

TEST_F(Games, NewerHistoryIsNeitherMovedNorRewritten) {
    const QByteArray mixed = contentOf(FIXTURES "/data/history/000001.jsonl") + R"({"version":99})";
    put("data/history/000001.jsonl", mixed);
    games().save(sampleGame(1, 0, 3));
    EXPECT_EQ(games().history().games.size(), 2U);
    EXPECT_EQ(contentOf(folders.data + "/history/000001.jsonl"), mixed);
    EXPECT_THAT(QDir(folders.data + "/history").entryList(QDir::Files),
                ElementsAre("000001.jsonl", "000002.jsonl"));
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].kind, Kind::NewerInPlace);
}

TEST_F(Games, NewerUnfinishedGamesAreKeptAside) {
    const QByteArray mixed = contentOf(FIXTURES "/data/current.jsonl") + R"({"version":99})";
    put("data/current.jsonl", mixed);
    EXPECT_EQ(games().unfinished().size(), 1U);
    expectKeptAside(Kind::Newer, mixed);
}

TEST_F(Games, ADamagedFileIsKeptWholeAndItsSoundGamesStay) {
    const QByteArray sound = contentOf(FIXTURES "/data/history/000001.jsonl");
    for (const QByteArray& tail : {sound.left(50), QByteArray(64, '\0')}) {
        put("data/history/000001.jsonl", sound + tail);
        EXPECT_EQ(games().history().games.size(), 1U);
        EXPECT_EQ(games().history().games.size(), 1U);
        expectKeptAside(Kind::Damaged, sound + tail);
    }
}

TEST_F(Games, AnImpossibleGameIsNeverOffered) {
    const QList<std::pair<QString, QJsonValue>> faults{{"game", "snap"},
                                                       {"pairs", 1},
                                                       {"pairs", 2000000000},
                                                       {"deal", 0},
                                                       {"rows", 0},
                                                       {"rows", 7},
                                                       {"faces", "1 1 1 1 1 1"},
                                                       {"keys", "0 0 0 0 0 0"},
                                                       {"flips", "0 0 0 0"},
                                                       {"flips", "0 1 2 6"},
                                                       {"flips", ""},
                                                       {"times", "0 9 5 7"},
                                                       {"times", "0 1 2 1e3"},
                                                       {"finished", true},
                                                       {"when", "noon"},
                                                       {"id", 3},
                                                       {"helped", "no"},
                                                       {"version", "1"}};
    for (const auto& [key, value] : faults) {
        QJsonObject json =
            QJsonDocument::fromJson(contentOf(FIXTURES "/data/current.jsonl")).object();
        json[key] = value;
        const QByteArray content = QJsonDocument(json).toJson(QJsonDocument::Compact);
        put("data/current.jsonl", content);
        EXPECT_THAT(games().unfinished(), IsEmpty()) << content.toStdString();
        expectKeptAside(Kind::Damaged, content);
    }
}

TEST_F(Games, AnImpossibleFinishedGameIsNeverHandedToTheCoach) {
    SavedGame impossible = sampleGame(1, 0, 3);
    impossible.record.flips[3] = impossible.record.flips[2];
    put("data/history/000001.jsonl", QByteArray::fromStdString(gameText(impossible)));
    const GameHistory history = games().history();
    ASSERT_EQ(history.games.size(), 1U);
    EXPECT_THAT(games().records(history.games), IsEmpty());
}

TEST(Csv, NoCellRunsAFormula) {
    const auto csvCell = [](const QString& text) {
        return QString::fromStdString(csvLine({text.toStdString()})).chopped(2);
    };
    EXPECT_EQ(csvCell("classic"), "classic");
    for (const QString formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"}) {
        EXPECT_EQ(csvCell(formula), '\'' + formula);
    }
    EXPECT_EQ(csvCell("\t=1"), "\"'\t=1\"");
    EXPECT_EQ(csvCell("a\",=1"), "\"a\"\",=1\"");
}

} // namespace
} // namespace cardmatch
