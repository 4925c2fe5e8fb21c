#include "game_ending.h"

#include "board_view.h"
#include "confetti.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "messenger.h"
#include "picture_button.h"
#include "theme_switcher.h"
#include "trouble.h"
#include "trouble_view.h"

#include <QAction>
#include <QLayout>
#include <QShortcut>

namespace cardmatch {

GameEnding::GameEnding(GameDriver& driver, BoardView& board, QAction* review,
                       const ThemeSwitcher& themes, const LivePreferences& preferences,
                       Messenger& messenger, Clock clock)
    : QObject(&board), driver_(driver), board_(board), result_(driver, review, messenger),
      themes_(themes), preferences_(preferences), messenger_(messenger), clock_(std::move(clock)) {}

void GameEnding::show() {
    if (!panel_) {
        createPanel();
    }
    board_.celebrate();
    openPanel();
    enter_->setEnabled(true);
    if (!preferences_.value().reduceMotion) {
        confetti_->burst();
    }
}

void GameEnding::hide() {
    if (panel_) {
        panel_->hide();
        confetti_->hide();
        enter_->setEnabled(false);
    }
}

bool GameEnding::isPutAway() const {
    return panel_ != nullptr && panel_->isHidden() && driver_.game().phase() == Phase::Over;
}

void GameEnding::dealAgain() {
    driver_.playAgain();
}

bool GameEnding::isChoice(QAbstractButton* button) const {
    return panel_ != nullptr && panel_->choices().contains(button);
}

void GameEnding::createPanel() {
    QWidget* table = board_.parentWidget();
    panel_ = new ResultPanel([this] { return driver_.game().hearsAnswer(); }, table);
    table->layout()->addWidget(panel_);
    confetti_ = new Confetti(clock_, table);
    practice_ = new QAction(tr("Practice These"), this);
    enter_ = new QShortcut(table);
    enter_->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter_->setAutoRepeat(false);

    connect(enter_, &QShortcut::activated, panel_, &ResultPanel::pressEnter);
    connect(panel_, &ResultPanel::againWanted, this, &GameEnding::dealAgain);
    connect(panel_, &ResultPanel::largerWanted, this, [this] { driver_.playAgain(true); });
    connect(panel_, &ResultPanel::closeWanted, this, &GameEnding::putAway);
    connect(practice_, &QAction::triggered, this, [this] {
        const Record* finished = driver_.game().finishedRecord();
        if (const auto setup = finished ? practiceAfter(*finished) : std::nullopt) {
            board_.ignoreDoubleClick();
            driver_.start(*setup);
        }
    });
    connect(&result_, &GameResult::amended, panel_, &ResultPanel::amend);
    connect(&driver_, &GameDriver::lightMoved, this,
            [this] { panel_->light(driver_.game().lit().button); });
    connect(&driver_, &GameDriver::buttonChosen, this,
            [this](int index) { panel_->choices().at(index)->click(); });
    connect(&preferences_, &LivePreferences::changed, this, &GameEnding::followPreferences);
}

void GameEnding::openPanel() {
    const bool isSimple = preferences_.value().isSimple;
    result_.setBrief(isSimple);
    ResultMessage message = result_.open(preferences_.value().showClock);
    TroubleView* trouble = nullptr;
    const std::vector<Pair> pairs = troublePairs(*driver_.game().finishedRecord());
    if (driver_.game().setup().isRound) {
        message.extras = roundActions_;
    } else if (!pairs.empty() && !isSimple && !driver_.game().lesson()) {
        trouble = new TroubleView(pairs, themes_.mediaFolders(), panel_);
        message.extras.prepend(practice_);
        messenger_.say(trouble->sentence());
    }
    panel_->setInset(trouble);
    panel_->setSimple(isSimple);
    panel_->present(message);
    driver_.offerButtons(static_cast<int>(panel_->choices().size()));
}

void GameEnding::putAway() {
    board_.focusCurrentCard();
    panel_->hide();
    confetti_->hide();
    driver_.offerButtons(0);
}

void GameEnding::followPreferences(const Preferences& now, const Preferences& before) {
    if (now.isSimple != before.isSimple && driver_.game().phase() == Phase::Over) {
        openPanel();
    }
}

} // namespace cardmatch

#include "moc_game_ending.cpp"
