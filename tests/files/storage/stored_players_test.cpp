#include "history_csv.h"
#include "store_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cardmatch {
namespace {

using StoredPlayers = StoreFixture;
using testing::ElementsAre;

QJsonObject twoPlayerJson() {
    return QJsonDocument::fromJson(contentOf(FIXTURES "/data/history/000002.jsonl")).object();
}

TEST_F(StoredPlayers, AreReadAndWrittenWithTheirHouseRule) {
    const SavedGame game = gameFromJson(twoPlayerJson()).value();
    EXPECT_THAT(game.record.setup.players,
                ElementsAre(Player{.name = "=Zoë, %1"}, Player{Level::Easy}));
    EXPECT_EQ(game.record.setup.seating(), (Seating{2, false, 1}));
    EXPECT_TRUE(game.record.firstLook);
    EXPECT_EQ(parseGame(gameText(game), plainText).value, game);
}

TEST_F(StoredPlayers, ImpossibleOnesAreRefused) {
    const auto player = [](const QString& kind, const QJsonValue& name) {
        return QJsonObject{{"kind", kind}, {"name", name}};
    };
    const QJsonObject ann = player("human", "Ann");
    const QList<std::pair<QString, QJsonValue>> faults{
        {"players", QJsonArray()},
        {"players", "human,easy"},
        {"players", QJsonArray{ann, ann, ann, ann, ann, ann, ann}},
        {"players", QJsonArray{ann, player("wizard", "")}},
        {"players", QJsonArray{ann, player("human", 7)}},
        {"players", QJsonArray{ann, player("human", QString(Player::longestName + 1, 'x'))}},
        {"starter", -1},
        {"starter", 2},
        {"matchEarnsTurn", "no"}};
    for (const auto& [key, value] : faults) {
        QJsonObject json = twoPlayerJson();
        json[key] = value;
        EXPECT_FALSE(gameFromJson(json)) << QJsonDocument(json).toJson().toStdString();
    }
}

TEST_F(StoredPlayers, TheirGamesStayOutOfSoloRecords) {
    games().save(sampleGame(1, 2, 3));
    SavedGame together = sampleGame(2, 0, 3);
    together.record.setup.players = {Player{}, Player{}};
    games().save(together);
    SavedGame loneComputer = sampleGame(3, 0, 3);
    loneComputer.record.setup.players = {Player{Level::Perfect}};
    games().save(loneComputer);

    const GameHistory history = games().history();
    ASSERT_EQ(history.boards.size(), 2U);
    EXPECT_THAT(history.boards[0].games, ElementsAre(0));
    EXPECT_EQ(history.boards[0].fewestGuesses, 5);
    EXPECT_THAT(history.boards[1].games, ElementsAre(1, 2));
    EXPECT_EQ(history.boards[1].counted, 0);
}

TEST_F(StoredPlayers, TheExportSaysWhoPlayedAndWhoWon) {
    putFixture("data/history/000002.jsonl");
    EXPECT_THAT(historyCsv(games().history()).toStdString(),
                testing::EndsWith(",\"'=Zoë, %1\",\"'=Zoë, %1\",2,computer 2 (easy),1,,,,\r\n"));
}

TEST_F(StoredPlayers, TheExportGrowsForSixPlayers) {
    SavedGame game = sampleGame(1, 0, 3);
    game.record.setup.players.resize(6);
    games().save(game);
    EXPECT_THAT(historyCsv(games().history()).toStdString(),
                testing::AllOf(testing::HasSubstr(",pairs5,player6,pairs6\r\n"),
                               testing::EndsWith(",player 6,0\r\n")));
}

} // namespace
} // namespace cardmatch
