#pragma once

#include "game_words.h"

namespace cardmatch {

/// What is written about learning.
class LessonWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::LessonWords)

public:
    /// "41 of 60 known"
    [[nodiscard]] static std::string known(const LessonSummary& summary);

    /// What is left to do today, or that nothing is.
    [[nodiscard]] static std::string today(const LessonSummary& summary, LocalDay today);

    [[nodiscard]] static std::string state(WordState state);

    /// With the time until it is asked again, if it is known.
    [[nodiscard]] static std::string state(const WordProgress& word, LocalDay today);

    /// For a round of this lesson that is under way, and for one that is over.
    [[nodiscard]] static std::string advice(const GameController& game, const Lesson& lesson);
    [[nodiscard]] static Outcome outcome(const GameController& game, const Lesson& lesson);
    /// Empty unless there is a missedPartner().
    [[nodiscard]] static std::string partner(const GameController& game);

private:
    [[nodiscard]] static std::string comeBack(const LessonSummary& summary, LocalDay today);
};

} // namespace cardmatch
