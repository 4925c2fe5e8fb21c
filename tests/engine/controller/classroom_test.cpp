#include "card_names.h"
#include "guesses.h"
#include "hidden_cards.h"
#include "input.h"
#include "saved_game.h"

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A board of 24 numbered cards.
class Classroom : public testing::Test {
protected:
    using GameSetup = cardmatch::Setup; // GoogleTest keeps the plain name for itself.

    static GameSetup words() {
        Deck deck{.id = "words", .title = "Words"};
        for (int pair = 0; pair < 12; ++pair) {
            const std::string number = std::to_string(pair);
            deck.pairs.push_back({Side::ofText(number + 'a', number + 'a'),
                                  Side::ofText(number + 'b', number + 'b')});
        }
        return {.source = SharedDeck(deck), .pairs = 12};
    }

    static std::string unchanged(const std::string& text) { return text; }

    [[nodiscard]] const Record& record() const { return HiddenCards::of(game).record(); }

    [[nodiscard]] std::vector<int> turnedNumbers() const {
        std::vector<int> numbers;
        for (const auto& flip : record().flips) {
            numbers.push_back(flip.place + 1);
        }
        return numbers;
    }

    void type(std::initializer_list<int> digits) {
        for (const int digit : digits) {
            input.key({std::to_string(digit)});
        }
    }

    void pass(Time time) {
        now += time;
        input.advance();
    }

    Time now{};
    std::vector<SavedGame> saves;
    GameController game{words(),
                        {.showsNumbers = true},
                        {.clock = [this] { return now; },
                         .save = [this](const SavedGame& latest) { saves.push_back(latest); }}};
    Input input{game, [this] { return now; }};
};

TEST_F(Classroom, ANumberThatCannotGrowTurnsItsCardAtOnce) {
    type({7});
    EXPECT_EQ(input.focus(), Target::card(6));
    type({2, 4});
    EXPECT_THAT(turnedNumbers(), ElementsAre(7, 24));
    EXPECT_FALSE(record().helped);
}

TEST_F(Classroom, ANumberThatCouldGrowWaits) {
    type({2});
    EXPECT_EQ(input.focus(), Target::card(1));
    EXPECT_EQ(input.timeToNextStep(), Input::numberPause);
    pass(Input::numberPause - Time(1));
    EXPECT_THAT(turnedNumbers(), IsEmpty());
    pass(Time(1));
    EXPECT_THAT(turnedNumbers(), ElementsAre(2));
}

TEST_F(Classroom, ANumberThatNoCardHasIsForgotten) {
    type({0, 2, 5});
    pass(Input::numberPause);
    type({3});
    EXPECT_THAT(turnedNumbers(), ElementsAre(3));
}

TEST_F(Classroom, APickOrANewGameEndsANumber) {
    type({1});
    input.follow(game.reset());
    type({2});
    input.activate(Target::card(8));
    pass(Input::numberPause);
    EXPECT_THAT(turnedNumbers(), ElementsAre(9));
}

TEST_F(Classroom, DigitsDoNothingInAPauseOrWithoutNumbers) {
    game.setPaused(true);
    type({7});
    game.setPaused(false);
    game.setPace({});
    EXPECT_FALSE(input.key({"7"}).isTaken);
    EXPECT_THAT(turnedNumbers(), IsEmpty());
}

TEST_F(Classroom, SecondSidesHaveTheSecondBackWhichIsHelp) {
    EXPECT_THAT(game.table().hasSecondBack, IsEmpty());
    game.setPace({.backsDiffer = true});
    for (Place place = 0; place < 24; ++place) {
        const bool isSecond =
            sideOf(record().pairs, record().deal.cards[place].face).text.ends_with('b');
        EXPECT_EQ(game.table().hasSecondBack.at(place), isSecond);
        EXPECT_EQ(CardNames::description(game.table(), place, false),
                  isSecond ? "Striped back." : "Starry back.");
    }
    game.pick(0);
    EXPECT_TRUE(record().helped);
    EXPECT_EQ(CardNames::description(game.table(), 0, true), "");
}

TEST_F(Classroom, ALookAtTheBacksBetweenPicksIsHelpToo) {
    game.pick(0);
    game.setPace({.backsDiffer = true});
    game.setPace({});
    game.pick(1);
    EXPECT_TRUE(record().helped);
}

TEST_F(Classroom, PlayingCardsKeepOneBack) {
    game.setPace({.backsDiffer = true});
    game.start({});
    game.pick(0);
    EXPECT_THAT(game.table().hasSecondBack, IsEmpty());
    EXPECT_FALSE(record().helped);
}

TEST_F(Classroom, SixTakeTurnsAndAreStoredAsVersionTwo) {
    for (const int seats : {4, 5, 6}) {
        const std::vector<Player> players(seats);
        game.start({.players = players});
        for (int turn = 0; turn <= seats; ++turn) {
            EXPECT_EQ(game.table().turn, turn % seats);
            const Guess miss = missingGuess(record().deal);
            game.pick(miss.first);
            game.pick(miss.second);
            pass(game.pace().missTime);
        }
        const SavedGame& saved = saves.back();
        const auto version = testing::HasSubstr(R"("version":2)");
        EXPECT_THAT(gameText(saved), version);
        EXPECT_EQ(parseGame(gameText(saved), unchanged).value.value().record, saved.record);
        const Choices choices{.players = players};
        EXPECT_THAT(choicesText(choices), version);
        EXPECT_EQ(parseChoices(choicesText(choices)).value, choices);
    }
}

} // namespace
} // namespace cardmatch
