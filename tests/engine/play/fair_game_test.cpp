#include "computer_player.h"
#include "game_words.h"
#include "input_rig.h"
#include "saved_game.h"

namespace cardmatch {
namespace {

using testing::ElementsAre;

const Player helped{.hasHelper = true};

std::string asItIs(const std::string& text) {
    return text;
}

SharedDeck photos() {
    Deck deck{"photos", "Photos"};
    for (const std::string name : {"cat", "dog", "owl"}) {
        const Side side = Side::ofPicture(name + ".jpg", name);
        deck.pairs.push_back({side, side});
    }
    return SharedDeck(deck);
}

TEST(Helper, PointsOnlyAtPairsThatWereShownAndOnlyForItsPlayer) {
    InputRig rig({.source = pinochleRules(), .pairs = 6, .players = {helped, {}}});
    const auto pairs = winningGuesses(rig.record().deal);
    EXPECT_FALSE(rig.game.pointedAt());
    rig.play({pairs[0].first, pairs[1].first});
    rig.pass(3s);
    rig.tap(rig.onCard(pairs[0].second));
    EXPECT_FALSE(rig.game.pointedAt());
    rig.tap(rig.onCard(pairs[2].first));
    rig.pass(3s);
    EXPECT_THAT(rig.game.pointedAt().value(), testing::AnyOf(pairs[0].first, pairs[0].second));
    rig.tap(rig.onCard(pairs[1].second));
    EXPECT_EQ(rig.game.pointedAt(), pairs[1].first);
    EXPECT_EQ(GameWords::seat(rig.game, 0), "Player 1, with a helper: 0 pairs, to play");
    EXPECT_TRUE(rig.record().helped);
}

TEST(Helper, HoldsBackOnceItsPlayerIsAhead) {
    InputRig rig({.pairs = 6, .players = {helped, {}}}, {.firstLook = 1s});
    rig.pass(1s);
    for (int pair = 0; pair < helpersLead; ++pair) {
        rig.tap(rig.onCard(rig.game.pointedAt().value()));
        rig.tap(rig.onCard(rig.game.pointedAt().value()));
    }
    EXPECT_EQ(rig.game.table().pairsWon[0], helpersLead);
    EXPECT_FALSE(rig.game.pointedAt());
}

TEST(Team, TakesTurnsSharesThePairsAndWinsTogether) {
    InputRig rig({.pairs = 3, .players = {{.name = "Ann"}, {.name = "Ben"}}, .isTeam = true});
    rig.win();
    EXPECT_THAT(rig.game.table().pairsWon, ElementsAre(2, 1));
    EXPECT_EQ(GameWords::seat(rig.game, 1), "Ben: 3 pairs");
    EXPECT_TRUE(rig.game.table().playsOrHasWon(1));
    EXPECT_EQ(GameWords::outcome(rig.game, {}, false).headline, "You won together!");
    EXPECT_THAT(rig.game.tally().wins, ElementsAre(0, 0));
}

TEST(FaceUp, HidesNothingCountsNothingDownAndSetsNoRecord) {
    InputRig rig({.pairs = 4, .isFaceUp = true}, {.firstLook = 5s});
    const auto showsAll = [&] {
        return std::ranges::all_of(rig.game.table().spots,
                                   [](auto& spot) { return spot.card.has_value(); });
    };
    const Guess miss = missingGuess(rig.record().deal);
    rig.tap(rig.onCard(miss.first));
    rig.pass(1s);
    rig.tap(rig.onCard(miss.first));
    EXPECT_EQ(rig.game.phase(), Phase::FirstCard);
    rig.play(miss);
    EXPECT_FALSE(rig.game.wait());
    EXPECT_EQ(GameWords::advice(rig.game), "No match.");
    rig.pass(Play::longestOpenMiss);
    EXPECT_TRUE(showsAll());
    rig.win();
    EXPECT_FALSE(GameSummary::of(rig.game.snapshot()).counts());
    EXPECT_THAT(GameWords::outcome(rig.game, Standing{Standing::Kind::Helped}, false).notes,
                ElementsAre());
}

TEST(FaceUp, EndsWithAllPairsOnTheTable) {
    InputRig rig({.pairs = 3, .isFaceUp = true});
    for (const Guess pair : winningGuesses(rig.record().deal)) {
        rig.play(pair);
        rig.pass(3s);
    }
    EXPECT_THAT(rig.game.table().spots,
                testing::Each(testing::Field(&Spot::status, Status::Matched)));
}

TEST(FaceUp, CanBePlayedByEveryComputer) {
    for (const Level level : allLevels) {
        Game game(numberedDeal(classicRules(), 1, 4), {}, true);
        ComputerPlayer player(level, game.table(), 1);
        while (!game.table().isOver() && game.table().guesses < 1000) {
            for (const Event& event :
                 game.miss() ? game.turnBack() : game.flip(player.choose(game.table()))) {
                player.observe(event);
            }
        }
        EXPECT_TRUE(game.table().isOver());
    }
}

TEST(FaceUp, ShowsAFoundPhotoLargeInSimpleModeUntilAPickOrAMoment) {
    InputRig rig({.source = photos(), .isFaceUp = true});
    const auto pairs = winningGuesses(rig.record().deal);
    rig.input.setSimple(true);
    rig.play(pairs[0]);
    const Showpiece found = rig.input.showpiece().value();
    EXPECT_EQ(found.picture, found.name + ".jpg");
    rig.tap(rig.onCard(pairs[1].first));
    EXPECT_FALSE(rig.input.showpiece());
    EXPECT_EQ(rig.game.phase(), Phase::FirstCard);
    rig.pass(1s);
    rig.play(pairs[1]);
    rig.pass(Input::showpieceStays - 1ms);
    EXPECT_EQ(rig.input.timeToNextStep(), 1ms);
    rig.pass(1ms);
    EXPECT_FALSE(rig.input.showpiece());
}

TEST(WaysOfPlay, AreStoredWithAGameAndWithTheChoices) {
    const cardmatch::Setup setup{.pairs = 4,
                                 .players = {helped, {.color = Color::Orange}},
                                 .isFaceUp = true,
                                 .isTeam = true};
    InputRig rig(setup);
    rig.play(missingGuess(rig.record().deal));
    const SavedGame game = parseGame(gameText(rig.game.snapshot()), asItIs).value.value();
    EXPECT_EQ(game.record.setup, setup);
    EXPECT_TRUE(Play::resumed(game.record).table().isFaceUp);
    Choices choices;
    choices.note(setup);
    EXPECT_EQ(parseChoices(choicesText(choices)).value, choices);
    EXPECT_THAT(colorsOf(setup.players), ElementsAre(Color::Blue, Color::Orange));
}

TEST(TwoSwitches, OneStepsAndOnePicksWithNoTimer) {
    InputRig rig({.pairs = 4}, {.scanStep = 1s, .hasTwoSwitches = true});
    EXPECT_FALSE(rig.input.timeToNextStep());
    for (const char* key : {" ", "Enter", " ", " ", "Enter"}) {
        rig.key(key);
    }
    EXPECT_THAT(rig.turned(), ElementsAre(6));
}

TEST(ClassOptions, DoNotFollowIntoClassicAlone) {
    EXPECT_FALSE(InputRig({}, {.showsNumbers = true}).game.showsNumbers());
    EXPECT_TRUE(InputRig({.players = {{}, {}}}, {.showsNumbers = true}).game.showsNumbers());
}

TEST(OwnNumbers, AreForPlayingCardsAloneOnly) {
    EXPECT_TRUE(InputRig({}, {.showsOwnNumbers = true}).game.showsNumbers());
    EXPECT_FALSE(InputRig({.players = {{}, {}}}, {.showsOwnNumbers = true}).game.showsNumbers());
}

TEST(Colors, TheNextIsOneThatNobodyElseHasChosen) {
    const std::vector<Player> players{{.color = Color::Brown}, {.color = Color::Blue}};
    EXPECT_EQ(nextColor(players, 0), Color::Red);
}

TEST(Photos, GetCardsThatTheyFillUprightOrAcross) {
    const Viewport laptop{{1280, 650}, cardShapeFor(photos().whole().pairs)};
    const Extent card = Layout::of(gridFor(Grid::suiting(12), laptop), laptop).card;
    EXPECT_TRUE(fillsCard({4000, 3000}, card) && fillsCard({3000, 4000}, card));
    EXPECT_EQ(cardShapeFor({}), deckCardShape);
}

TEST(Rows, SuitALaptopButForTheWholePack) {
    constexpr CardShape cardsOfAPack{1.55, 1.55};
    EXPECT_EQ(gridFor(Grid::suiting(20), {{1280, 650}, deckCardShape}).rows(), 3);
    EXPECT_EQ(gridFor(Grid::suiting(20), {{1280, 650}, cardsOfAPack}).rows(), 3);
    EXPECT_EQ(gridFor(Grid(52, 4), {{1024, 720}, cardsOfAPack}).rows(), 4);
}

} // namespace
} // namespace cardmatch
