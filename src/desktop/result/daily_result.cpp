#include "daily_result.h"

#include "daily_words.h"
#include "game_driver.h"
#include "messenger.h"
#include "qt_text.h"
#include "storage.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cardmatch {

DailyResult::DailyResult(const GameDriver& driver, Messenger& messenger) : game_(driver.game()) {
    connect(&driver, &GameDriver::answered, this, [this, &messenger](Answer answer) {
        if (answer == Answer::CopyResult) {
            QGuiApplication::clipboard()->setText(
                toQt(DailyWords::result(*game_.finishedRecord(), days_)));
            messenger.remark(tr("The result is copied. It gives away no card."));
        }
    });
}

void DailyResult::open(Storage* storage) {
    days_ = 0;
    if (const std::optional<Day> day = dayOf(game_.setup()); day && storage != nullptr) {
        storage->loadStreak(*day, this, [this, id = game_.gameId()](int days) {
            if (id == game_.gameId() && days > 0) {
                days_ = days;
                emit streakFound(streak());
            }
        });
    }
}

std::string DailyResult::streak() const {
    return days_ > 0 ? DailyWords::streak(days_) : std::string();
}

} // namespace cardmatch

#include "moc_daily_result.cpp"
