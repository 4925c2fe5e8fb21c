#include "solo_result.h"

#include "game_driver.h"
#include "game_titles.h"
#include "messenger.h"
#include "review_words.h"

namespace cardmatch {

SoloResult::SoloResult(const GameDriver& driver, QAction* review, Messenger& messenger)
    : game_(driver.game()), review_(review), messenger_(messenger) {
    connect(&driver, &GameDriver::started, this, [this] { openFor_.clear(); });
    connect(&driver, &GameDriver::parFound, this, [this] {
        if (!openFor_.empty()) {
            amend(parSentence());
        }
    });
}

ResultMessage SoloResult::open(bool withTime) {
    openFor_ = game_.gameId();
    withTime_ = withTime;
    standing_ = Standing::withoutRecord(*game_.finishedRecord());
    if (!standing_ && storage_) {
        storage_->loadStanding(openFor_, this,
                               [this, id = openFor_](std::optional<Standing> found) {
                                   if (id == openFor_ && found) {
                                       standing_ = found;
                                       amend(standingSentence());
                                   }
                               });
    }
    return message();
}

QString SoloResult::spoken(const ResultMessage& message) {
    return QStringList{message.headline, message.details, message.note}.join(' ');
}

ResultMessage SoloResult::message() const {
    const Table& table = game_.table();
    QStringList details{
        tr("You found all %1 pairs in %n guesses.", nullptr, table.guesses).arg(table.matches)};
    if (withTime_) {
        details.append(tr("Time: %1").arg(GameTitles::time(game_.elapsed())));
    }
    QStringList notes{parSentence(), standingSentence()};
    notes.removeAll(QString());
    return {.headline = tr("You won!"),
            .details = details.join('\n'),
            .note = notes.join('\n'),
            .extras = {review_}};
}

QString SoloResult::parSentence() const {
    return game_.par() ? tr("Par is %1: what perfect play needs on average.")
                             .arg(ReviewWords::amount(*game_.par()))
                       : QString();
}

QString SoloResult::standingSentence() const {
    if (!standing_) {
        return {};
    }
    switch (standing_->kind) {
    case Standing::Kind::Practice:
        return tr("A practice round sets no record.");
    case Standing::Kind::Replay:
        return tr("A replay sets no record.");
    case Standing::Kind::Helped:
        return tr("A game with help sets no record.");
    case Standing::Kind::FirstRecord:
        return tr("This is your first record on this board.");
    case Standing::Kind::NewBest:
        return tr("A new best for this board! The old one was %1.").arg(standing_->best);
    case Standing::Kind::EqualsBest:
        return tr("That equals your best for this board.");
    case Standing::Kind::BelowBest:
        break;
    }
    return tr("Your best for this board is %1.").arg(standing_->best);
}

void SoloResult::amend(const QString& news) {
    emit amended(message());
    messenger_.say(news);
}

} // namespace cardmatch

#include "moc_solo_result.cpp"
