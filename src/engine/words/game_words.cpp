#include "game_words.h"

#include "lesson_words.h"
#include "titles.h"

#include <cmath>
#include <numeric>

namespace cardmatch {

std::string Outcome::spoken() const {
    return joined({headline, joined(details, areScores ? ". " : " "), joined(notes)});
}

std::array<std::string, 2> GameWords::counters(const GameController& game) {
    if (game.setup().isRound) {
        return {LessonWords::today(game.lesson()->summary(game.today()), game.today())};
    }
    return {filled(tr("Guesses made: %1"), {std::to_string(game.table().guesses)}),
            filled(tr("Matches made: %1"), {std::to_string(game.table().matches)})};
}

std::string GameWords::alsoPair() {
    return tr("Those two go together as well, but here each has another partner.");
}

std::string GameWords::advice(const GameController& game) {
    if (game.phase() == Phase::Over) {
        return tr("All pairs are found.");
    }
    if (game.setup().isRound) {
        return LessonWords::advice(game, *game.lesson());
    }
    if (const auto wait = game.wait()) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait->remaining).count();
        if (seconds == 0 && game.phase() == Phase::Miss) { // It waits for a sound to end.
            return tr("No match.");
        }
        return filled(game.phase() == Phase::FirstLook ? tr("Look at the cards. Starting in %1 s.")
                                                       : tr("No match. Turning back in %1 s."),
                      {std::to_string(seconds)});
    }
    if (game.phase() == Phase::Miss) {
        return game.setup().isFaceUp ? tr("No match.") : tr("No match. Pick a card to go on.");
    }
    const Setup& setup = game.setup();
    std::string about = dayOf(setup) ? GameTitles::game(setup) : std::string();
    if (const int all = setup.source.allPairs(); setup.source.deck() && all > setup.pairCount()) {
        //: The board holds only some pairs of its deck. Both numbers are at least 2.
        about =
            filled(tr("%1 of %2 pairs"), {std::to_string(setup.pairCount()), std::to_string(all)});
    }
    return joined({about, GameTitles::goal(setup.source)}, " · ");
}

std::optional<Time> GameWords::timeToNextSecond(const GameController& game, bool showsClock) {
    constexpr Time second = std::chrono::seconds(1);
    const bool clockRuns = showsClock && game.isClockRunning();
    Time sleep = clockRuns ? second - game.elapsed() % second : Time::max();
    if (const auto wait = game.wait(); wait && wait->remaining > Time{}) {
        sleep = std::min(sleep, (wait->remaining - Time(1)) % second + Time(1));
    }
    return sleep == Time::max() || game.isPaused() ? std::nullopt : std::optional(sleep);
}

std::string GameWords::seat(const GameController& game, Seat seat) {
    const Table& table = game.table();
    const std::string name = PlayerTitles::names(game.setup().players).at(seat);
    const bool hasHelper = game.setup().players.at(seat).hasHelper;
    const std::string score = PlayerTitles::score(
        hasHelper ? filled(tr("%1, with a helper"), {name}) : name, table.pairsOf(seat));
    return seat == table.turn && !table.isOver() ? filled(tr("%1, to play"), {score}) : score;
}

Outcome GameWords::outcome(const GameController& game, std::optional<Standing> standing,
                           bool withTime) {
    if (!game.setup().isSolo()) {
        return outcomeTogether(game);
    }
    if (game.setup().isRound) {
        return LessonWords::outcome(game, *game.lesson());
    }
    const Table& table = game.table();
    Outcome outcome{
        .headline = tr("You won!"),
        .details = {filled(tr("You found all %1 pairs in %n guesses.", nullptr, table.guesses),
                           {std::to_string(table.matches)})}};
    if (withTime) {
        outcome.details.push_back(filled(tr("Time: %1"), {GameTitles::time(game.elapsed())}));
    }
    if (game.coach().par()) {
        outcome.notes.push_back(par(*game.coach().par()));
    }
    if (standing && !game.lesson() && !table.isFaceUp) {
        outcome.notes.push_back(GameWords::standing(*standing));
    }
    return outcome;
}

Outcome GameWords::outcomeTogether(const GameController& game) {
    const Table& table = game.table();
    const Texts names = PlayerTitles::names(game.setup().players);
    if (names.size() == 1) {
        return {.headline = tr("All pairs found!"),
                .details = {filled(tr("%1 took %n guesses.", nullptr, table.guesses), names)}};
    }
    if (table.seating.isTeam) {
        return {
            .headline = tr("You won together!"),
            .details = {filled(tr("You found all %1 pairs in %n guesses.", nullptr, table.guesses),
                               {std::to_string(table.matches)})},
            .notes = {joined(names, " · ")}};
    }
    const std::vector<Seat> leaders = leadingSeats(table.pairsWon);
    Outcome outcome{.headline = leaders.size() == 1
                                    ? filled(tr("%1 wins!"), {names[leaders.front()]})
                                    : tr("A tie. Well played!"),
                    .areScores = true};
    std::vector<Seat> seats(names.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater(),
                             [&](Seat seat) { return table.pairsWon[seat]; });
    Texts wins;
    for (const Seat seat : seats) {
        outcome.details.push_back(PlayerTitles::score(names[seat], table.pairsWon[seat]));
        wins.push_back(names[seat] + "\u00a0" + std::to_string(game.tally().wins[seat]));
    }
    if (game.tally().games > 1) {
        //: %1 is a list such as "Ann 2, Ben 1".
        outcome.notes.push_back(filled(tr("Games won: %1."), {joined(wins, ", ")}));
    }
    return outcome;
}

std::string GameWords::answer(const GameController& game, Answer answer) {
    static constexpr std::array names{CARD_MATCH_TR_NOOP("Play Again"),
                                      CARD_MATCH_TR_NOOP("More Cards"),
                                      CARD_MATCH_TR_NOOP("Play Concentration"),
                                      CARD_MATCH_TR_NOOP("Practice These"),
                                      CARD_MATCH_TR_NOOP("Hand In"),
                                      CARD_MATCH_TR_NOOP("Progress"),
                                      CARD_MATCH_TR_NOOP("Copy Result"),
                                      CARD_MATCH_TR_NOOP("Review"),
                                      CARD_MATCH_TR_NOOP("Close")};
    if (answer == Answer::Again && (game.lesson() != nullptr || game.table().hasRivals())) {
        return game.lesson() ? tr("Next Round") : tr("Rematch");
    }
    return tr(names.at(static_cast<int>(answer)));
}

std::string GameWords::wayOut() {
    return tr("To leave simple mode, hold the top left corner for three seconds, or press "
              "Ctrl+Backspace.");
}

std::string GameWords::par(double guesses) {
    return filled(tr("Par is %1: what perfect play needs on average."),
                  {translator().tenths(static_cast<int>(std::lround(guesses * 10)))});
}

std::string GameWords::standing(Standing standing) {
    static constexpr std::array sentences{
        CARD_MATCH_TR_NOOP("A practice round sets no record."),
        CARD_MATCH_TR_NOOP("A replay sets no record."),
        CARD_MATCH_TR_NOOP("A game with help sets no record."),
        CARD_MATCH_TR_NOOP("This is your first record on this board."),
        CARD_MATCH_TR_NOOP("A new best for this board! The old one was %1."),
        CARD_MATCH_TR_NOOP("That equals your best for this board."),
        CARD_MATCH_TR_NOOP("Your best for this board is %1.")};
    return filled(tr(sentences.at(static_cast<int>(standing.kind))),
                  {std::to_string(standing.best)});
}

} // namespace cardmatch
