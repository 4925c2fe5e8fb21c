#include "game_ending.h"

#include "board_view.h"
#include "confetti.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "messenger.h"
#include "theme_switcher.h"
#include "trouble.h"
#include "trouble_view.h"

#include <QAction>
#include <QLayout>

namespace cardmatch {

GameEnding::GameEnding(GameDriver& driver, BoardView& board, QAction* review,
                       const ThemeSwitcher& themes, const LivePreferences& preferences,
                       Messenger& messenger, Clock clock)
    : QObject(&board), driver_(driver), board_(board), result_(driver, messenger), themes_(themes),
      preferences_(preferences), messenger_(messenger), clock_(std::move(clock)) {
    connect(&driver, &GameDriver::happened, this, &GameEnding::celebrate);
    connect(&driver, &GameDriver::inputChanged, this, &GameEnding::follow);
    connect(&driver, &GameDriver::answered, review, [review](Answer answer) {
        if (answer == Answer::Review) {
            review->trigger();
        }
    });
}

void GameEnding::celebrate(const Events& events) {
    if (!findEvent<Finished>(events)) {
        return;
    }
    if (!panel_) {
        createPanel();
    }
    board_.celebrate();
    if (!preferences_.value().reduceMotion) {
        confetti_->burst();
    }
}

void GameEnding::follow() {
    const Input& input = driver_.input();
    const bool isOtherMode = std::exchange(wasSimple_, input.isSimple()) != input.isSimple();
    if (panel_ && !input.showsMessage()) {
        panel_->hide();
        confetti_->hide();
    } else if (panel_ && (panel_->isHidden() || isOtherMode)) {
        openPanel();
    }
}

void GameEnding::createPanel() {
    QWidget* table = board_.parentWidget();
    panel_ = new ResultPanel(table);
    table->layout()->addWidget(panel_);
    confetti_ = new Confetti(clock_, table);
    connect(panel_, &ResultPanel::answered, this,
            [this](Answer answer) { driver_.activate(Target::of(answer)); });
    connect(&result_, &GameResult::amended, panel_, &ResultPanel::amend);
}

void GameEnding::openPanel() {
    const ResultMessage message = result_.open(preferences_.value().showClock);
    TroubleView* trouble = nullptr;
    if (message.answers.contains(Answer::Practice)) {
        trouble = new TroubleView(troublePairs(*driver_.game().finishedRecord()),
                                  themes_.mediaFolders(), panel_);
        messenger_.say(trouble->sentence());
    }
    panel_->setInset(trouble);
    panel_->present(message);
}

} // namespace cardmatch

#include "moc_game_ending.cpp"
