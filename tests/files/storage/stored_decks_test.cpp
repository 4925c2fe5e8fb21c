#include "history_csv.h"
#include "play.h"
#include "sides.h"
#include "store_fixture.h"
#include "text_side.h"

#include <QJsonDocument>

namespace cardmatch {
namespace {

using StoredDecks = StoreFixture;

QByteArray deckGameLine() {
    return contentOf(FIXTURES "/data/history/000003.jsonl");
}

SharedDeck numberWords(int pairs) {
    Deck deck{.id = "numbers", .title = "Numbers"};
    for (int number = 0; number < pairs; ++number) {
        deck.pairs.push_back(
            {textSide(QString::number(number)), textSide(QString(number + 1, 'I'))});
    }
    return SharedDeck(std::move(deck));
}

TEST_F(StoredDecks, AGameCarriesItsCards) {
    const SavedGame game = gameFromLine(deckGameLine()).value();
    EXPECT_THAT(game.record.pairs,
                testing::ElementsAre(Pair{textSide("<b>007"), textSide("=1+1")},
                                     Pair{pictureSide("0a1b.jpg", "dog"), textSide("perro")}));
    EXPECT_TRUE(Play::resumed(game.record).table().isOver());
    EXPECT_EQ(parseGame(gameText(game), plainText).value, game);
}

TEST_F(StoredDecks, VersionTwoCarriesSoundsVoicesAndIdentities) {
    putFixture("data/history/000004.jsonl");
    const std::vector<Record> records = games().records(games().history().games);
    ASSERT_EQ(records.size(), 1U);
    const std::vector<Pair>& pairs = records[0].pairs;
    ASSERT_EQ(pairs.size(), 2U);
    EXPECT_EQ(SideParts::of(pairs[0].first), (SideParts{.sound = "0b.m4a", .name = "gull"}));
    EXPECT_EQ(identityOf(pairs[0]), "k3x9w0p1qz");
    EXPECT_EQ(SideParts::of(pairs[1].first), (SideParts{"owl", "0c.png", "0a.mp3"}));
    EXPECT_EQ(records[0].setup.source.deck()->whole().voices[1], (Voice{"pt-BR", true}));

    const QByteArray line = contentOf(FIXTURES "/data/history/000004.jsonl");
    EXPECT_EQ(QJsonDocument::fromJson(gameText(gameFromLine(line).value()).c_str()),
              QJsonDocument::fromJson(line));
    EXPECT_FALSE(gameFromLine(QByteArray(line).replace("0b.m4a", "../0b.m4a")));
}

TEST_F(StoredDecks, ImpossibleCardsAreRefused) {
    for (const auto& [sound, faulty] : {std::pair("0a1b.jpg", "../0a1b.jpg"),
                                        {R"("perro")", R"(" ")"},
                                        {R"(["<b>007","=1+1"],)", ""},
                                        {"2 0 3 1", "2 0 3 4"},
                                        {"2 0 3 1", "2 0 1 3"},
                                        {R"("id":"spanish")", R"("id":"")"}}) {
        EXPECT_FALSE(gameFromLine(deckGameLine().replace(sound, faulty))) << faulty;
    }
}

TEST_F(StoredDecks, HaveTheirOwnStatisticsAndASafeTitleInTheExport) {
    putFixture("data/history/000003.jsonl");
    SavedGame other = gameFromLine(deckGameLine().replace("spanish", "french")).value();
    other.id = "d2";
    games().save(other);
    const GameHistory history = games().history();
    ASSERT_EQ(history.boards.size(), 2U);
    EXPECT_EQ(history.boards[1].counted, 1);
    EXPECT_TRUE(historyCsv(history).contains(",'=Week 1 & 2,2,5,3,"));
}

TEST_F(StoredDecks, AnEditChangesTheNextDealButNotARestart) {
    Play play({.source = numberWords(30), .dealNumber = 4});
    const Record before = play.record();
    EXPECT_EQ(before.pairs.size(), 12U);
    play.updateDeck(numberWords(5));
    EXPECT_EQ(play.restarted().record().pairs, before.pairs);
    EXPECT_EQ(play.restarted().record().deal, before.deal);
    EXPECT_EQ(Play(play.setup().reshuffled()).table().pairs(), 5);
}

TEST_F(StoredDecks, APracticeRoundSetsNoRecordAndThenTheDeckGoesOn) {
    const SharedDeck deck = numberWords(30);
    const std::vector practice{deck.whole().pairs[3], deck.whole().pairs[20]};
    const Play play({.source = deck, .practice = practice});
    EXPECT_THAT(play.record().pairs, testing::UnorderedElementsAreArray(practice));
    EXPECT_TRUE(play.record().repeated);
    EXPECT_EQ(Play(play.setup().reshuffled()).table().pairs(), 12);
}

} // namespace
} // namespace cardmatch
