#include "game_result.h"

#include "game_driver.h"
#include "game_words.h"
#include "messenger.h"
#include "qt_text.h"

namespace cardmatch {
namespace {

std::string twoToALine(const Texts& scores) {
    std::string lines = scores.front();
    for (std::size_t i = 1; i < scores.size(); ++i) {
        lines += (i % 2 == 0 ? "\n" : "  •  ") + scores[i];
    }
    return lines;
}

} // namespace

GameResult::GameResult(const GameDriver& driver, Messenger& messenger)
    : game_(driver.game()), input_(driver.input()), messenger_(messenger),
      daily_(driver, messenger) {
    connect(&daily_, &DailyResult::streakFound, this, &GameResult::amend);
    connect(&driver, &GameDriver::started, this, [this] { openFor_.clear(); });
    connect(&driver, &GameDriver::parFound, this, [this] {
        if (!openFor_.empty()) {
            amend(GameWords::par(*game_.par()));
        }
    });
}

ResultMessage GameResult::open(bool withTime) {
    openFor_ = game_.gameId();
    withTime_ = withTime;
    daily_.open(storage_);
    standing_ = Standing::withoutRecord(*game_.finishedRecord());
    if (!standing_ && storage_ && game_.setup().isSolo()) {
        storage_->loadStanding(openFor_, this,
                               [this, id = openFor_](std::optional<Standing> found) {
                                   if (id == openFor_ && found) {
                                       standing_ = found;
                                       amend(GameWords::standing(*found));
                                   }
                               });
    }
    const Outcome outcome = GameWords::outcome(game_, standing_, withTime_);
    messenger_.say(toQt(input_.isSimple() ? outcome.headline : outcome.spoken()));
    return message();
}

ResultMessage GameResult::message() const {
    Outcome outcome = GameWords::outcome(game_, standing_, withTime_);
    outcome.notes.push_back(daily_.streak());
    QMap<Answer, QString> answers;
    for (const Answer answer : input_.answers()) {
        answers[answer] = toQt(GameWords::answer(game_, answer));
    }
    return {.headline = toQt(outcome.headline),
            .details =
                toQt(outcome.areScores ? twoToALine(outcome.details) : joined(outcome.details)),
            .note = toQt(joined(outcome.notes)),
            .answers = answers,
            .isSimple = input_.isSimple()};
}

void GameResult::amend(const std::string& news) {
    emit amended(message());
    if (!input_.isSimple()) {
        messenger_.say(toQt(news));
    }
}

} // namespace cardmatch

#include "moc_game_result.cpp"
