#include "review_opener.h"

#include "game_driver.h"
#include "record_review.h"

#include <QAction>

#include <algorithm>
#include <utility>

namespace cardmatch {

ReviewOpener::ReviewOpener(QWidget& window, const GameDriver& driver, ReplayBoardMaker makeBoard,
                           std::shared_ptr<SolverCache> solvers)
    : window_(window), makeBoard_(std::move(makeBoard)), solvers_(std::move(solvers)),
      action_(new QAction(tr("Review &Last Game"), this)) {
    action_->setIconText(tr("Review"));
    action_->setShortcut(Qt::CTRL | Qt::Key_E);
    action_->setAutoRepeat(false);
    connect(action_, &QAction::triggered, this, &ReviewOpener::openLast);
    connect(&driver, &GameDriver::happened, this, [this, &driver](const Events& events) {
        if (findEvent<Finished>(events) != nullptr && driver.play().setup().isSolo()) {
            last_ = driver.play().record();
        }
    });
}

void ReviewOpener::readFrom(Storage& storage) {
    storage_ = &storage;
    connect(&storage, &Storage::historyLoaded, this, &ReviewOpener::openLastOf);
}

void ReviewOpener::openStored(const GameSummary& game) {
    dropWish();
    storage_->loadRecords({game}, this, [this, wish = wish_](const std::vector<Record>& records) {
        if (wish != wish_) {
            return;
        }
        if (records.empty()) {
            emit refused(tr("That game cannot be reviewed: its record is missing or damaged."));
        } else {
            open(records.front());
        }
    });
}

void ReviewOpener::openLast() {
    dropWish();
    if (last_) {
        open(*last_);
        return;
    }
    awaitsHistory_ = true;
    if (storage_) {
        storage_->loadHistory();
    } else {
        openLastOf(std::make_shared<GameHistory>());
    }
}

void ReviewOpener::openLastOf(const Storage::SharedHistory& history) {
    if (!std::exchange(awaitsHistory_, false)) {
        return;
    }
    const auto last = std::find_if(history->games.rbegin(), history->games.rend(),
                                   [](const GameSummary& game) { return game.setup.isSolo(); });
    if (last == history->games.rend()) {
        emit refused(tr("There is no game to review yet. Finish a game on your own first."));
    } else {
        openStored(*last);
    }
}

void ReviewOpener::open(const Record& record) {
    work_.run([record, solvers = solvers_](const Cancelled&) { return reviewOf(record, *solvers); },
              [this, record](const Review& review) {
                  if (dialog_) {
                      dialog_->close();
                  }
                  dialog_ = new ReviewDialog(record, review, makeBoard_, &window_);
                  dialog_->setAttribute(Qt::WA_DeleteOnClose);
                  dialog_->show();
                  dialog_->activateWindow();
              });
}

void ReviewOpener::dropWish() {
    ++wish_;
    awaitsHistory_ = false;
    work_.cancel();
}

} // namespace cardmatch

#include "moc_review_opener.cpp"
