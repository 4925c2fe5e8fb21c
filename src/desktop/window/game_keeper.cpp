#include "game_keeper.h"

#include "banner.h"
#include "dialog_action.h"
#include "game_driver.h"
#include "game_titles.h"
#include "player_titles.h"
#include "statistics_dialog.h"

#include <QEvent>
#include <QLocale>
#include <QMenu>
#include <QUuid>

#include <utility>

namespace cardmatch {

GameKeeper::GameKeeper(QWidget& window, GameDriver& driver, Storage& storage, Banner& banner)
    : QObject(&window), driver_(driver), storage_(storage), banner_(banner),
      menu_(new QMenu(tr("&Continue"), &window)),
      statistics_(dialogAction(tr("&Statistics…"), Qt::CTRL | Qt::Key_I, this, [this, &window] {
          auto* dialog = new StatisticsDialog(storage_, driver_.play().setup(), &window);
          connect(dialog, &StatisticsDialog::reviewWanted, this, &GameKeeper::reviewWanted);
          return dialog;
      })) {
    connect(&driver, &GameDriver::happened, this, &GameKeeper::saveGuessOrHelp);
    connect(&driver, &GameDriver::aboutToStart, this, &GameKeeper::saveProgress);
    connect(&driver, &GameDriver::started, this, &GameKeeper::beginGame);
    connect(&storage, &Storage::unfinishedChanged, this, &GameKeeper::fillMenu);
    connect(&storage, &Storage::noticed, &banner, &Banner::showNotice);
    connect(&storage, &Storage::withdrawn, &banner, &Banner::withdrawNotice);
    window.installEventFilter(this);
    fillMenu();
}

QList<QAction*> GameKeeper::actions() const {
    return {menu_->menuAction(), statistics_};
}

void GameKeeper::offerLatest() {
    if (!storage_.unfinished().empty()) {
        offer(storage_.unfinished().front());
    }
}

void GameKeeper::continueLatest() {
    if (storage_.unfinished().empty()) {
        banner_.showNotice(tr("There is no unfinished game to continue, so this is a new one."));
    } else {
        resume(storage_.unfinished().front());
    }
}

bool GameKeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close) {
        saveProgress();
    } else if (event->type() == QEvent::WindowDeactivate) {
        wasLeft_ = true;
    } else if (event->type() == QEvent::WindowActivate && std::exchange(wasLeft_, false)) {
        storage_.refresh();
    }
    return QObject::eventFilter(watched, event);
}

QString GameKeeper::describe(const SavedGame& game) {
    const Setup& setup = game.record.setup;
    QString board = GameTitles::board(setup);
    if (!setup.isSolo()) {
        board = tr("%1 (%2)").arg(board, PlayerTitles::names(setup).join(", "));
    }
    return tr("%1, after guess %2").arg(board, QString::number(game.record.guesses()));
}

void GameKeeper::saveGuessOrHelp(const Events& events) {
    if (events.empty() || driver_.play().record().flips.size() % 2 == 0) {
        saveProgress();
    }
}

// Half a guess is kept too, or leaving and continuing would be a free look at a card.
void GameKeeper::saveProgress() {
    const Play& play = driver_.play();
    Record record = play.record();
    if (record.guesses() == 0 || (saved_ && saved_->record == record)) {
        return;
    }
    saved_ = SavedGame{.id = saved_ ? saved_->id : QUuid::createUuid().toString(QUuid::Id128),
                       .when = QDateTime::currentDateTimeUtc(),
                       .record = std::move(record),
                       .finished = play.table().isOver()};
    storage_.save(*saved_);
    if (saved_->finished) {
        banner_.withdrawOffer();
    }
}

// A game that is left with no guess keeps the offer up, so a second stray Reset does no harm.
void GameKeeper::beginGame() {
    const auto left = std::exchange(saved_, std::exchange(resuming_, std::nullopt));
    if (left && !left->finished) {
        offer(*left);
    } else if (left || saved_) {
        banner_.withdrawOffer();
    }
    fillMenu();
}

void GameKeeper::resume(const SavedGame& game) {
    resuming_ = game;
    driver_.resume(game.record);
}

void GameKeeper::offer(const SavedGame& game) {
    banner_.showOffer(tr("You have an unfinished game: %1.").arg(describe(game)), tr("&Continue"),
                      [this, game] { resume(game); });
}

void GameKeeper::fillMenu() {
    std::vector<SavedGame> others = storage_.unfinished();
    std::erase_if(others,
                  [this](const SavedGame& game) { return saved_ && saved_->continues(game); });
    menu_->menuAction()->setEnabled(!others.empty());
    if (others == listed_) {
        return;
    }
    listed_ = std::move(others);
    for (QAction* action : menu_->actions()) {
        menu_->removeAction(action);
        action->deleteLater(); // It may be the one that was just chosen.
    }
    for (const SavedGame& game : listed_) {
        QString text = tr("%1 (%2)").arg(
            describe(game), QLocale().toString(game.when.toLocalTime(), QLocale::ShortFormat));
        menu_->addAction(text.replace('&', "&&"), this, [this, game] { resume(game); });
    }
}

} // namespace cardmatch

#include "moc_game_keeper.cpp"
