#include "review_opener.h"

#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "replay.h"

namespace cardmatch {

ReviewOpener::ReviewOpener(QWidget& window, const GameDriver& driver, Storage& storage,
                           ReplayBoardMaker makeBoard, Messenger& messenger)
    : QObject(&window), window_(window), storage_(storage), makeBoard_(std::move(makeBoard)),
      messenger_(messenger), action_(commandAction(tr("Review &Last Game"), Qt::CTRL | Qt::Key_E,
                                                   this, [this] { openLast(); })) {
    action_->setIconText(tr("Review"));
    connect(&driver, &GameDriver::happened, this, [this, &driver](const Events& events) {
        if (findEvent<Finished>(events) && !driver.game().setup().isRound) {
            wasLastTogether_ = !driver.game().setup().isSolo();
            last_ = wasLastTogether_ ? last_ : *driver.game().finishedRecord();
        }
    });
    connect(&storage, &Storage::personChosen, this, [this] {
        dropRequest();
        last_.reset();
    });
}

void ReviewOpener::load(const GameSummary& game, bool isEarlier) {
    dropRequest();
    storage_.read<GameStore>(
        request_.get(), [game](GameStore& store) { return store.records({game}); },
        [this, isEarlier](const std::vector<Record>& records) {
            if (records.empty()) {
                messenger_.remark(
                    tr("That game cannot be reviewed: its record is missing or damaged."));
            } else {
                open(records.front(), isEarlier);
            }
        });
}

void ReviewOpener::openLast() {
    dropRequest();
    if (last_) {
        open(*last_, wasLastTogether_);
        return;
    }
    storage_.loadHistory(request_.get(), [this](const Storage::SharedHistory& history) {
        const auto& games = history->games;
        const auto last = std::ranges::find_if(games.rbegin(), games.rend(), &GameSummary::isSolo);
        if (last == games.rend()) {
            messenger_.remark(
                tr("There is no game to review yet. Finish a game on your own first."));
        } else {
            load(*last, last != games.rbegin());
        }
    });
}

void ReviewOpener::open(const Record& record, bool isEarlier) {
    work_.run(
        [record](const Cancelled&) {
            SolverCache solvers;
            return reviewOf(record, solvers);
        },
        [this, record, isEarlier](const Review& review) {
            if (dialog_) {
                dialog_->close();
            }
            const QString note = tr("Your last game has no review, since only solo games have one. "
                                    "This is your latest solo game.");
            dialog_ = new ReviewDialog(record, review, isEarlier ? note : QString(), makeBoard_,
                                       &window_);
            connect(&storage_, &Storage::personChosen, dialog_, &QWidget::close);
            showUntilClosed(dialog_);
        });
}

void ReviewOpener::dropRequest() {
    request_ = std::make_unique<QObject>();
    work_.cancel();
}

} // namespace cardmatch

#include "moc_review_opener.cpp"
