#pragma once

#include "game_controller.h"

namespace cardmatch {

/// The buttons of the winning message, in their order.
enum class Answer { Again, Larger, Reward, Practice, HandIn, Progress, CopyResult, Review, Close };
using Answers = std::vector<Answer>;

/// None before the game is over. Those from Practice to Review need a part that a front end may
/// lack, so it names the `extras` that it has.
[[nodiscard]] Answers answersTo(const GameController& game, bool isSimple, const Answers& extras);

/// Whether it moves play on, so that the switch and the resting pointer must reach it.
[[nodiscard]] constexpr bool isChoice(Answer answer) {
    return answer <= Answer::HandIn;
}

/// Nothing for an answer that starts no game.
std::optional<Changes> startNext(GameController& game, Answer answer);

} // namespace cardmatch
