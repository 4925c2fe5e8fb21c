#include "guesses.h"
#include "hidden_cards.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using namespace std::chrono_literals;

/// A front end with a clock that the test moves, and a list for a disk.
class Controller : public testing::Test {
protected:
    using GameSetup = cardmatch::Setup; // GoogleTest keeps the plain name for itself.

    [[nodiscard]] const Record& record() const { return HiddenCards::of(game).record(); }

    Changes play(Guess guess) {
        game.pick(guess.first);
        return game.pick(guess.second);
    }

    Changes pass(Time time) {
        now += time;
        return game.advance();
    }

    Changes solve() {
        const SolveRequest request = game.coach().solveRequest().value();
        return game.supply(std::make_shared<Solver>(request.shape, request.contest));
    }

    Time now = 1h;
    std::vector<SavedGame> saves;
    GameController game{{.pairs = 4},
                        {},
                        {.clock = [this] { return now; },
                         .calendar = [this] { return Date(now); },
                         .save = [this](const SavedGame& saved) { saves.push_back(saved); }}};
};

TEST_F(Controller, NamesEachPhase) {
    game.setPace({.firstLook = 2s});
    EXPECT_TRUE(game.restart().isNewGame);
    EXPECT_EQ(game.phase(), Phase::FirstLook);
    pass(2s);
    EXPECT_EQ(game.phase(), Phase::FirstCard);
    const Guess miss = missingGuess(record().deal);
    game.pick(miss.first);
    EXPECT_EQ(game.phase(), Phase::SecondCard);
    game.pick(miss.second);
    EXPECT_EQ(game.phase(), Phase::Miss);
    pass(3s);
    for (const Guess pair : winningGuesses(record().deal)) {
        EXPECT_EQ(game.finishedRecord(), nullptr);
        play(pair);
    }
    EXPECT_EQ(game.phase(), Phase::Over);
    EXPECT_EQ(game.finishedRecord(), &record());
}

TEST_F(Controller, TheRowsSuitTheRoomUntilACardIsTurned) {
    constexpr Viewport tall{{300, 700}, deckCardShape};
    constexpr Viewport wide{{700, 300}, deckCardShape};
    EXPECT_TRUE(game.fitTo(tall).isRearranged);
    EXPECT_EQ(game.table().grid, Grid(8, 4));
    play(missingGuess(record().deal));
    EXPECT_FALSE(game.fitTo(wide).isRearranged);
    const auto stored = parseGame(gameText(saves.back()), nullptr).value;
    game.reset();
    EXPECT_EQ(game.table().grid, Grid(8, 2));
    game.resume(stored.value());
    EXPECT_EQ(game.table().grid, Grid(8, 4));
}

TEST_F(Controller, TheRowsStayDuringAFirstLook) {
    game.setPace({.firstLook = 5s});
    game.restart();
    pass(1s);
    EXPECT_FALSE(game.fitTo({{300, 700}, deckCardShape}).isRearranged);
}

TEST_F(Controller, PicksAreIgnoredForTheHoldOff) {
    game.setPace({.holdOff = 800ms});
    game.pick(0);
    pass(799ms);
    EXPECT_TRUE(game.pick(1).events.empty());
    pass(1ms);
    EXPECT_FALSE(game.pick(1).events.empty());
}

TEST_F(Controller, StrayGamesDoNotPushOutOneThatWasPlayedLong) {
    for (int index = 0; index <= unfinishedKept + 1; ++index) {
        for (int guess = 0; guess < (index == 0 ? 9 : 1); ++guess) {
            play(missingGuess(record().deal));
            pass(3s);
        }
        game.reset();
    }
    std::vector<SavedGame> kept;
    for (const SavedGame& saved : saves) {
        addLatest(kept, saved);
    }
    EXPECT_EQ(std::ssize(kept), unfinishedKept);
    EXPECT_EQ(kept.front().record.guesses(), 9);
    EXPECT_EQ(kept.back(), saves.back());
}

TEST_F(Controller, ShowsTheSameCardsForEveryDeal) {
    const Dealt cards = game.cards();
    game.reset();
    EXPECT_EQ(game.cards().deal, cards.deal);
}

TEST_F(Controller, APauseStopsTimeAndPicks) {
    const Guess miss = missingGuess(record().deal);
    play(miss);
    pass(1s);
    game.setPaused(true);
    EXPECT_FALSE(game.timeToNextStep());
    EXPECT_TRUE(pass(1h).events.empty());
    game.setPaused(false);
    EXPECT_EQ(game.timeToNextStep(), 2s);
    EXPECT_EQ(game.elapsed(), 1s);
    pass(2s);
    game.setPaused(true);
    EXPECT_TRUE(game.pick(miss.first).events.empty());
}

TEST_F(Controller, SavesEachGuessAndHalfOfOneOnLeaving) {
    const auto pairs = winningGuesses(record().deal);
    game.pick(pairs[0].first);
    game.setPaused(true);
    game.setPaused(false);
    EXPECT_TRUE(saves.empty());
    game.pick(pairs[0].second);
    game.pick(pairs[1].first);
    ASSERT_EQ(saves.size(), 1U);
    EXPECT_EQ(saves[0].when, Date(now));
    game.reset();
    ASSERT_EQ(saves.size(), 2U);
    EXPECT_TRUE(saves[1].continues(saves[0]));

    game.resume(SavedGame(saves[1]));
    EXPECT_EQ(game.lastGuess().front().place, pairs[1].first);
    EXPECT_FALSE(record().repeated);
    game.reset();
    EXPECT_EQ(saves.size(), 2U);
}

TEST_F(Controller, SavesAWinOnceWhateverBecomesOfItsDeck) {
    Deck deck{.id = "abc"};
    for (const std::string name : {"a", "b", "c"}) {
        deck.pairs.push_back({Side::ofText(name, name), Side::ofText(name, name)});
    }
    game.start({.source = SharedDeck(deck)});
    for (const Guess pair : winningGuesses(record().deal)) {
        play(pair);
    }
    deck.title = "Renamed";
    game.updateDeck(SharedDeck(deck));
    game.rematch();
    EXPECT_EQ(std::ranges::count(saves, true, &SavedGame::finished), 1);
    EXPECT_EQ(game.setup().board().deckTitle, "Renamed");
}

TEST_F(Controller, ADealIsAReplayOnceAnotherGameHasShownIt) {
    game.restart();
    EXPECT_FALSE(record().repeated);
    play(missingGuess(record().deal));
    game.noteUnfinished(saves);
    EXPECT_FALSE(record().repeated);
    game.restart();
    EXPECT_TRUE(record().repeated);

    saves[0].record.setup.dealNumber = 9;
    game.start(saves[0].record.setup);
    EXPECT_FALSE(record().repeated);
    game.noteUnfinished(saves);
    EXPECT_TRUE(record().repeated);
}

TEST_F(Controller, ADealIsNewToTheNextPerson) {
    play(missingGuess(record().deal));
    game.restart();
    game.pick(0);
    EXPECT_TRUE(game.handOver(GameSetup(game.setup())).isNewGame);
    EXPECT_FALSE(record().repeated);
    EXPECT_TRUE(record().flips.empty());
    game.setPace({.firstLook = 2s});
    game.handOver(game.setup().reshuffled());
    EXPECT_FALSE(record().repeated);
    EXPECT_EQ(game.phase(), Phase::FirstLook);
}

TEST_F(Controller, AHintWaitsForItsBoardAndNamesNoUnseenCard) {
    EXPECT_FALSE(game.coach().solveRequest());
    EXPECT_FALSE(game.askForHint().gaveHint);
    EXPECT_FALSE(record().helped);
    EXPECT_TRUE(solve().gaveHint);
    EXPECT_TRUE(record().helped);
    EXPECT_EQ(game.pointedAt(), 0);
    EXPECT_FALSE(game.coach().hint()->about);
    game.pick(0);
    EXPECT_FALSE(game.coach().hint());
    EXPECT_TRUE(game.askForHint().gaveHint);
}

TEST_F(Controller, RefusesAHintOutsideAPersonsTurn) {
    game.start(GameSetup{.players = {{}, {Level::Easy}}});
    play(missingGuess(record().deal));
    EXPECT_EQ(game.coach().hintRefusal(), HintRefusal::TurnIsOver);
    pass(3s);
    EXPECT_EQ(game.coach().hintRefusal(), HintRefusal::ComputersTurn);
    game.askForHint();
    EXPECT_FALSE(game.coach().solveRequest());
    EXPECT_FALSE(record().helped);
}

TEST_F(Controller, OnlyThePerfectComputerWaitsForASolution) {
    for (const Level level : allLevels) {
        game.start(GameSetup{.pairs = 5, .players = {{level}, {}}});
        pass(game.timeToNextStep().value());
        ASSERT_EQ(game.coach().solveRequest().has_value(), level == Level::Perfect);
        if (level == Level::Perfect) {
            game.supply(std::make_shared<Solver>(BoardShape{.twos = 2}, Contest::Duel));
            EXPECT_FALSE(game.pointedAt());
            solve();
        }
        const Place place = game.pointedAt().value();
        pass(game.timeToNextStep().value());
        EXPECT_EQ(game.lastGuess().front().place, place);
    }
}

TEST_F(Controller, FindsParWhenOnePairIsLeft) {
    game.start({.source = pinochleRules(), .pairs = 2});
    play(winningGuesses(record().deal)[0]);
    EXPECT_TRUE(solve().foundPar);
    EXPECT_NEAR(game.coach().par().value(), 8.0 / 3, 1e-9);
}

} // namespace
} // namespace cardmatch
