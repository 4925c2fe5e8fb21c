#pragma once

#include "answers.h"
#include "text.h"

namespace cardmatch {

/// The message at the end of a game.
struct Outcome {
    std::string headline;
    Texts details;          ///< A line each.
    bool areScores = false; ///< The details are a list, and not sentences.
    Texts notes;

    [[nodiscard]] std::string spoken() const;
};

/// What is written around the board, during a game and after it.
class GameWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::GameWords)

public:
    /// The guesses and the matches, or in a round what is left of today's work.
    [[nodiscard]] static std::array<std::string, 2> counters(const GameController& game);
    /// For Changes::isAlsoPair.
    [[nodiscard]] static std::string alsoPair();
    /// One line on what to do next. It counts down the seconds of a wait.
    [[nodiscard]] static std::string advice(const GameController& game);

    /// When the advice or the clock next changes with no step of the game.
    [[nodiscard]] static std::optional<Time> timeToNextSecond(const GameController& game,
                                                              bool showsClock);

    /// "Ann: 3 pairs, to play"
    [[nodiscard]] static std::string seat(const GameController& game, Seat seat);

    /// For a game that is over. Par and the standing are left out while they are not known.
    [[nodiscard]] static Outcome outcome(const GameController& game,
                                         std::optional<Standing> standing, bool withTime);

    /// The name of a button of that message.
    [[nodiscard]] static std::string answer(const GameController& game, Answer answer);

    /// How simple mode is left.
    [[nodiscard]] static std::string wayOut();

    [[nodiscard]] static std::string par(double guesses);
    [[nodiscard]] static std::string standing(Standing standing);

private:
    [[nodiscard]] static Outcome outcomeTogether(const GameController& game);
};

} // namespace cardmatch
