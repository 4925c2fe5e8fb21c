#include "game_ending.h"

#include "board_view.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "messenger.h"
#include "theme_switcher.h"
#include "trouble.h"
#include "trouble_view.h"

#include <QAction>

namespace cardmatch {

GameEnding::GameEnding(GameDriver& driver, BoardView& board, QAction* review,
                       const ThemeSwitcher& themes, const LivePreferences& preferences,
                       Messenger& messenger, Clock clock)
    : QObject(&board), driver_(driver), board_(board), result_(driver, review, messenger),
      themes_(themes), preferences_(preferences), messenger_(messenger), clock_(std::move(clock)) {}

void GameEnding::show(Guess lastPair) {
    if (!panel_) {
        createPanel();
    }
    const GameController& game = driver_.game();
    ResultMessage message = result_.open(preferences_.value().showClock);
    board_.celebrate(lastPair);

    TroubleView* trouble = nullptr;
    if (const std::vector<Pair> pairs = troublePairs(*game.finishedRecord()); !pairs.empty()) {
        trouble = new TroubleView(pairs, themes_.pictureFolders(), panel_);
        message.extras.prepend(practice_);
        messenger_.say(trouble->sentence());
    }
    panel_->setInset(trouble);
    panel_->present(message, {board_.card(lastPair.first), board_.card(lastPair.second)});
}

void GameEnding::hide() {
    if (panel_) {
        panel_->hide();
    }
}

bool GameEnding::wasJustDismissed() const {
    return panel_ != nullptr && panel_->wasJustDismissed();
}

void GameEnding::createPanel() {
    panel_ = new ResultPanel(clock_, &board_);
    practice_ = new QAction(tr("Practice These"), this);
    connect(panel_, &ResultPanel::dismissed, &driver_, &GameDriver::rematch);
    connect(&result_, &GameResult::amended, panel_, &ResultPanel::amend);
    connect(practice_, &QAction::triggered, this, [this] {
        const Record* finished = driver_.game().finishedRecord();
        if (const auto next = finished ? practiceAfter(*finished) : std::nullopt) {
            panel_->ignoreDoubleClick();
            driver_.start(*next);
        }
    });
}

} // namespace cardmatch

#include "moc_game_ending.cpp"
