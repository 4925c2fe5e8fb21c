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
        request_.reset();
        last_.reset();
    });
}

void ReviewOpener::load(const GameSummary& game, bool isEarlier) {
    open([game](GameStore& store) { return store.records({game}); }, isEarlier);
}

void ReviewOpener::openLast() {
    if (last_) {
        open([last = *last_](GameStore&) { return std::vector{last}; }, wasLastTogether_);
        return;
    }
    storage_.loadHistory(&request_.emplace(), [this](const Storage::SharedHistory& history) {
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

void ReviewOpener::open(const std::function<std::vector<Record>(GameStore&)>& fetch,
                        bool isEarlier) {
    const auto work = [fetch](GameStore& store) {
        SolverCache solvers;
        const std::vector<Record> found = fetch(store);
        return std::pair(found, found.empty() ? Review() : reviewOf(found.front(), solvers));
    };
    storage_.read<GameStore>(&request_.emplace(), work, [this, isEarlier](const auto& done) {
        const auto& [found, review] = done;
        if (found.empty()) {
            messenger_.remark(
                tr("That game cannot be reviewed: its record is missing or damaged."));
            return;
        }
        if (found.front().setup.isFaceUp) {
            messenger_.remark(tr("That game was played face up, so it has no review."));
            return;
        }
        delete dialog_;
        const QString note = tr("Your last game has no review, since only solo games have one. "
                                "This is your latest solo game.");
        dialog_ =
            createReviewDialog(found.front(), review, isEarlier ? note : "", makeBoard_, &window_);
        connect(&storage_, &Storage::personChosen, dialog_, &QWidget::close);
        showUntilClosed(dialog_);
    });
}

} // namespace cardmatch
