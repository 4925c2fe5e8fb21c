#include "daily_result.h"

#include "daily_words.h"
#include "game_driver.h"
#include "messenger.h"
#include "qt_text.h"
#include "storage.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace cardmatch {

DailyResult::DailyResult(const GameDriver& driver, Messenger& messenger)
    : game_(driver.game()), copy_(new QAction(tr("Copy Result"), this)) {
    connect(copy_, &QAction::triggered, this, [this, &messenger] {
        if (const Record* record = game_.finishedRecord();
            record != nullptr && dayOf(record->setup)) {
            QGuiApplication::clipboard()->setText(toQt(DailyWords::result(*record, days_)));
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

QList<QAction*> DailyResult::actions() const {
    return dayOf(game_.setup()) ? QList{copy_} : QList<QAction*>();
}

} // namespace cardmatch

#include "moc_daily_result.cpp"
