#include "answers.h"

#include "replay.h"

namespace cardmatch {
namespace {

// Even a small child's good game is within this, and par is some 1.6 guesses a pair.
std::optional<Setup> largerBoard(const GameController& game) {
    const Table& table = game.table();
    const std::vector<int> sizes = game.setup().source.boardSizes();
    const auto larger = std::ranges::upper_bound(sizes, table.pairs());
    const bool wentWell = table.guesses * 2 <= table.pairs() * 5;
    if (!wentWell || larger == sizes.end() || !game.setup().practice.empty()) {
        return std::nullopt;
    }
    Setup next = game.setup().rematch();
    next.pairs = *larger;
    return next;
}

} // namespace

Answers answersTo(const GameController& game, bool isSimple, const Answers& extras) {
    using enum Answer;
    const Record* record = game.finishedRecord();
    if (!record) {
        return {};
    }
    const bool isLesson = game.lesson() != nullptr;
    const bool isSolo = !isSimple && !isLesson && game.setup().isSolo() && !game.table().isFaceUp;
    const auto has = [&](Answer extra) { return std::ranges::count(extras, extra) > 0; };
    Answers answers;
    for (const auto& [answer, isOffered] :
         {std::pair{Again, true},
          {Larger, largerBoard(game).has_value()},
          {Reward, game.setup().isRound},
          {Practice, has(Practice) && !isSimple && !isLesson && practiceAfter(*record)},
          {HandIn, has(HandIn) && isLesson},
          {Progress, has(Progress) && !isSimple && game.setup().isRound},
          {CopyResult, has(CopyResult) && isSolo && dayOf(game.setup())},
          {Review, has(Review) && isSolo},
          {Close, !isSimple}}) {
        if (isOffered) {
            answers.push_back(answer);
        }
    }
    return answers;
}

std::optional<Changes> startNext(GameController& game, Answer answer) {
    switch (answer) {
    case Answer::Again:
        return game.rematch();
    case Answer::Larger:
        return game.start(*largerBoard(game));
    case Answer::Reward:
        return game.playRound();
    case Answer::Practice:
        return game.start(*practiceAfter(*game.finishedRecord()));
    default:
        return std::nullopt;
    }
}

} // namespace cardmatch
