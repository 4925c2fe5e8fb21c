#include "game_result.h"

#include "game_driver.h"
#include "game_words.h"
#include "messenger.h"
#include "qt_text.h"

namespace cardmatch {

GameResult::GameResult(const GameDriver& driver, QAction* review, Messenger& messenger)
    : game_(driver.game()), review_(review), messenger_(messenger), daily_(driver, messenger) {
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
    messenger_.say(toQt(GameWords::outcome(game_, standing_, withTime_).spoken()));
    return message();
}

ResultMessage GameResult::message() const {
    Outcome outcome = GameWords::outcome(game_, standing_, withTime_);
    outcome.details.push_back(daily_.streak());
    return {.headline = toQt(outcome.headline),
            .details = toQt(joined(outcome.details, "\n")),
            .note = toQt(joined(outcome.notes, "\n")),
            .defaultButton = toQt(outcome.again),
            .extras = game_.setup().isSolo() ? daily_.actions() << review_ : QList<QAction*>()};
}

void GameResult::amend(const std::string& news) {
    emit amended(message());
    messenger_.say(toQt(news));
}

} // namespace cardmatch

#include "moc_game_result.cpp"
