#include "solo_result.h"

#include "game_driver.h"
#include "game_titles.h"
#include "record_review.h"
#include "review_words.h"

#include <utility>

namespace cardmatch {

SoloResult::SoloResult(const GameDriver& driver, QAction* review,
                       std::shared_ptr<SolverCache> solvers)
    : driver_(driver), review_(review), solvers_(std::move(solvers)) {
    connect(&driver, &GameDriver::aboutToStart, this, &SoloResult::forgetGame);
    connect(&driver, &GameDriver::happened, this, [this] {
        // A head start, so that par is usually there when the message opens.
        const Play& play = driver_.play();
        if (play.setup().isSolo() && play.table().matches >= play.table().pairs() - 1) {
            findPar();
        }
    });
}

void SoloResult::readFrom(Storage& storage) {
    storage_ = &storage;
    connect(&storage, &Storage::historyLoaded, this, &SoloResult::findStanding);
    // The game is saved after its message has opened.
    connect(&storage, &Storage::historyGrew, this, [this] {
        if (isOpen_ && !standing_) {
            storage_->loadHistory();
        }
    });
}

ResultMessage SoloResult::open(bool withTime) {
    isOpen_ = true;
    withTime_ = withTime;
    findPar();
    if (const Record& record = driver_.play().record(); record.helped || record.repeated) {
        standing_ = noRecord(record.repeated);
    }
    return message();
}

QString SoloResult::spoken(const ResultMessage& message) {
    return QStringList{message.headline, message.details, message.note}.join(' ');
}

ResultMessage SoloResult::message() const {
    const Table& table = driver_.play().table();
    QStringList details{
        tr("You found all %1 pairs in %n guesses.", nullptr, table.guesses).arg(table.matches)};
    if (withTime_) {
        details.append(tr("Time: %1").arg(GameTitles::time(driver_.elapsed())));
    }
    QStringList notes{parSentence(), standing_.value_or(QString())};
    notes.removeAll(QString());
    return {.headline = tr("You won!"),
            .details = details.join('\n'),
            .note = notes.join('\n'),
            .extras = {review_}};
}

QString SoloResult::parSentence() const {
    return par_ ? tr("Par is %1: what perfect play needs on average.")
                      .arg(ReviewWords::amount(*par_))
                : QString();
}

QString SoloResult::noRecord(bool repeated) const {
    if (!driver_.play().setup().practice.empty()) {
        return tr("A practice round sets no record.");
    }
    return repeated ? tr("A replay sets no record.") : tr("A game with help sets no record.");
}

void SoloResult::findPar() {
    if (std::exchange(parIsSought_, true)) {
        return;
    }
    work_.run([record = driver_.play().record(),
               solvers = solvers_](const Cancelled&) { return parOf(record, *solvers); },
              [this](double par) {
                  par_ = par;
                  if (isOpen_) {
                      emit amended(message(), parSentence());
                  }
              });
}

void SoloResult::findStanding(const Storage::SharedHistory& history) {
    if (!isOpen_ || standing_) {
        return;
    }
    const GameSummary* game = history->find(driver_.play().record());
    if (game == nullptr) {
        return; // This reading began before the game was saved.
    }
    const auto best = history->bestBeside(*game);
    if (!game->counts()) {
        standing_ = noRecord(game->repeated);
    } else if (!best) {
        standing_ = tr("This is your first record on this board.");
    } else if (game->guesses < *best) {
        standing_ = tr("A new best for this board! The old one was %1.").arg(*best);
    } else if (game->guesses == *best) {
        standing_ = tr("That equals your best for this board.");
    } else {
        standing_ = tr("Your best for this board is %1.").arg(*best);
    }
    emit amended(message(), *standing_);
}

void SoloResult::forgetGame() {
    work_.cancel();
    isOpen_ = false;
    parIsSought_ = false;
    par_.reset();
    standing_.reset();
}

} // namespace cardmatch

#include "moc_solo_result.cpp"
