#include "game_ending.h"

#include "board_view.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "result_panel.h"
#include "solo_result.h"
#include "theme_switcher.h"
#include "together_result.h"
#include "trouble.h"
#include "trouble_view.h"

#include <QAction>

namespace cardmatch {

GameEnding::GameEnding(GameDriver& driver, BoardView& board, SoloResult& solo,
                       const ThemeSwitcher& themes, const LivePreferences& preferences, Clock clock)
    : QObject(&board), driver_(driver), board_(board), solo_(solo), themes_(themes),
      preferences_(preferences), clock_(std::move(clock)) {}

void GameEnding::show(Guess lastPair) {
    if (!panel_) {
        createPanel();
    }
    const Play& play = driver_.play();
    const bool isSolo = play.setup().isSolo();
    ResultMessage message =
        isSolo ? solo_.open(preferences_.value().showClock)
               : TogetherResult::message(play.setup(), play.table(), board_.fontMetrics());
    board_.celebrate(lastPair);
    emit said(isSolo ? SoloResult::spoken(message) : TogetherResult::spoken(message));

    TroubleView* trouble = nullptr;
    if (const std::vector<Pair> pairs = troublePairs(play.record()); !pairs.empty()) {
        trouble = new TroubleView(pairs, themes_.pictureFolders(), panel_);
        message.extras.prepend(practice_);
        emit said(trouble->sentence());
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
    connect(&solo_, &SoloResult::amended, panel_, &ResultPanel::amend);
    connect(practice_, &QAction::triggered, this, [this] {
        if (const std::optional<Setup> next = practiceAfter(driver_.play().record())) {
            panel_->expectEcho();
            driver_.start(*next);
        }
    });
}

} // namespace cardmatch

#include "moc_game_ending.cpp"
