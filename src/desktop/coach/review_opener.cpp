#include "review_opener.h"

#include "game_driver.h"
#include "messenger.h"
#include "replay.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace cardmatch {

ReviewOpener::ReviewOpener(QWidget& window, const GameDriver& driver, ReplayBoardMaker makeBoard,
                           Messenger& messenger)
    : QObject(&window), window_(window), makeBoard_(std::move(makeBoard)), messenger_(messenger),
      action_(new QAction(tr("Review &Last Game"), this)) {
    action_->setIconText(tr("Review"));
    action_->setShortcut(Qt::CTRL | Qt::Key_E);
    action_->setAutoRepeat(false);
    connect(action_, &QAction::triggered, this, &ReviewOpener::openLast);
    connect(&driver, &GameDriver::happened, this, [this, &driver](const Events& events) {
        if (findEvent<Finished>(events) && !driver.game().setup().isRound) {
            wasLastTogether_ = !driver.game().setup().isSolo();
            last_ = wasLastTogether_ ? last_ : *driver.game().finishedRecord();
        }
    });
}

void ReviewOpener::readFrom(Storage& storage) {
    storage_ = &storage;
    connect(&storage, &Storage::personChosen, this, [this] {
        dropRequest();
        last_.reset();
        if (dialog_) {
            dialog_->close();
        }
    });
}

void ReviewOpener::load(const GameSummary& game, const QString& note) {
    dropRequest();
    storage_->read<GameStore>(
        request_.get(), [game](GameStore& store) { return store.records({game}); },
        [this, note](const std::vector<Record>& records) {
            if (records.empty()) {
                messenger_.remark(
                    tr("That game cannot be reviewed: its record is missing or damaged."));
            } else {
                open(records.front(), note);
            }
        });
}

void ReviewOpener::openLast() {
    dropRequest();
    if (last_) {
        open(*last_, wasLastTogether_ ? earlierGameNote() : QString());
    } else if (storage_) {
        storage_->loadHistory(request_.get(), std::bind_front(&ReviewOpener::openLastOf, this));
    } else {
        openLastOf(std::make_shared<GameHistory>());
    }
}

void ReviewOpener::openLastOf(const Storage::SharedHistory& history) {
    const auto last = std::find_if(history->games.rbegin(), history->games.rend(),
                                   [](const GameSummary& game) { return game.isSolo(); });
    if (last == history->games.rend()) {
        messenger_.remark(tr("There is no game to review yet. Finish a game on your own first."));
    } else {
        load(*last, last == history->games.rbegin() ? QString() : earlierGameNote());
    }
}

void ReviewOpener::open(const Record& record, const QString& note) {
    work_.run(
        [record](const Cancelled&) {
            SolverCache solvers;
            return reviewOf(record, solvers);
        },
        [this, record, note](const Review& review) {
            if (dialog_) {
                dialog_->close();
            }
            dialog_ = new ReviewDialog(record, review, note, makeBoard_, &window_);
            dialog_->setAttribute(Qt::WA_DeleteOnClose);
            dialog_->show();
            dialog_->activateWindow();
        });
}

QString ReviewOpener::earlierGameNote() {
    return tr("Your last game has no review, since only solo games have one. This is your latest "
              "solo game.");
}

void ReviewOpener::dropRequest() {
    request_ = std::make_unique<QObject>();
    work_.cancel();
}

} // namespace cardmatch

#include "moc_review_opener.cpp"
