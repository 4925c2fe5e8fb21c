#include "unfinished_games.h"

#include "banner.h"
#include "deck_in_play.h"
#include "game_driver.h"
#include "qt_text.h"
#include "titles.h"

#include <QEvent>
#include <QMenu>

#include <utility>

namespace cardmatch {

UnfinishedGames::UnfinishedGames(QWidget& window, GameDriver& driver, Storage& storage,
                                 Banner& banner, DeckInPlay& decks)
    : QObject(&window), driver_(driver), storage_(storage), banner_(banner), decks_(decks),
      menu_(new QMenu(tr("&Continue"), &window)) {
    connect(&driver, &GameDriver::saveWanted, this, &UnfinishedGames::noteSave);
    connect(&driver, &GameDriver::started, this, &UnfinishedGames::beginGame);
    connect(&storage, &Storage::unfinishedChanged, this, &UnfinishedGames::fillMenu);
    connect(&storage, &Storage::personChosen, this, [this] {
        inPlay_.reset();
        banner_.withdrawOffer();
    });
    window.installEventFilter(this);
    fillMenu();
}

QAction* UnfinishedGames::menuAction() const {
    return menu_->menuAction();
}

void UnfinishedGames::offerLatest() {
    if (!storage_.unfinished().empty()) {
        offer(storage_.unfinished().front());
    }
}

void UnfinishedGames::continueLatest() {
    if (!storage_.unfinished().empty()) {
        resume(storage_.unfinished().front());
    } else if (!storage_.mayLackGames()) {
        banner_.showOffer(tr("There is no unfinished game to continue, so this is a new one."));
    }
}

bool UnfinishedGames::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        wasLeft_ = true;
    } else if (event->type() == QEvent::WindowActivate && std::exchange(wasLeft_, false)) {
        storage_.refresh();
    }
    return QObject::eventFilter(watched, event);
}

void UnfinishedGames::noteSave(const SavedGame& game) {
    inPlay_ = game;
    if (game.finished) {
        banner_.withdrawOffer();
    }
}

// A game that is left with no guess keeps the offer up, so a second stray Reset does no harm.
void UnfinishedGames::beginGame() {
    const auto left = std::exchange(inPlay_, std::exchange(resuming_, std::nullopt));
    if (left && !left->finished) {
        offer(*left);
    } else if (left || inPlay_) {
        banner_.withdrawOffer();
    }
    fillMenu();
}

void UnfinishedGames::resume(const SavedGame& game) {
    resuming_ = game;
    driver_.resume(game, decks_.wholeDeckOf(game.record.setup.source));
}

void UnfinishedGames::offer(const SavedGame& game) {
    banner_.showOffer(
        tr("You have an unfinished game: %1.").arg(toQt(GameTitles::saved(game.record))),
        tr("&Continue"), [this, game] { resume(game); });
}

void UnfinishedGames::fillMenu() {
    std::vector<SavedGame> others = storage_.unfinished();
    driver_.noteUnfinished(others);
    std::erase_if(others,
                  [this](const SavedGame& game) { return inPlay_ && inPlay_->continues(game); });
    menuAction()->setEnabled(!others.empty());
    if (others == listed_) {
        return;
    }
    listed_ = std::move(others);
    for (QAction* action : menu_->actions()) {
        menu_->removeAction(action);
        action->deleteLater(); // It may be the one that was just chosen.
    }
    for (const SavedGame& game : listed_) {
        QString text = tr("%1 (%2)").arg(toQt(GameTitles::saved(game.record)), dateText(game.when));
        menu_->addAction(text.replace('&', "&&"), this, [this, game] { resume(game); });
    }
}

} // namespace cardmatch

#include "moc_unfinished_games.cpp"
