#include "game_keeper.h"

#include "banner.h"
#include "deck_maker.h"
#include "deck_part.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "qt_text.h"
#include "titles.h"

namespace cardmatch {

GameKeeper::GameKeeper(QWidget& window, GameDriver& driver, Storage& storage, Banner& banner,
                       DeckMaker& decks)
    : QObject(&window), driver_(driver), storage_(storage), banner_(banner), decks_(decks),
      menu_(new QMenu(tr("&Continue"), &window)) {
    driver.setChoices(storage.choices());
    connect(&driver, &GameDriver::chosen, this, &GameKeeper::noteChoice);
    connect(&driver, &GameDriver::saveWanted, this, &GameKeeper::noteSave);
    connect(&driver, &GameDriver::started, this, &GameKeeper::beginGame);
    connect(&storage, &Storage::unfinishedChanged, this, &GameKeeper::listOthers);
    connect(&storage, &Storage::personChosen, this, [this] {
        inPlay_.reset();
        banner_.withdrawOffer();
    });
    connect(menu_, &QMenu::aboutToShow, this, [this] {
        menu_->clear();
        for (const SavedGame& game : others_) {
            QString text =
                tr("%1 (%2)").arg(toQt(GameTitles::saved(game.record)), dateText(game.when));
            menu_->addAction(text.replace('&', "&&"), this, [this, game] { resume(game); });
        }
    });
    onEvent(window, QEvent::WindowDeactivate, this, [this] { wasLeft_ = true; });
    onEvent(window, QEvent::WindowActivate, this, [this] {
        if (std::exchange(wasLeft_, false)) {
            storage_.refresh();
        }
    });
    listOthers();
}

void GameKeeper::offerLatest() {
    if (!storage_.unfinished().empty()) {
        offer(storage_.unfinished().front());
    }
}

void GameKeeper::continueLatest() {
    if (!storage_.unfinished().empty()) {
        resume(storage_.unfinished().front());
    } else if (!storage_.mayLackGames()) {
        banner_.showOffer(tr("There is no unfinished game to continue, so this is a new one."));
    }
}

void GameKeeper::dealAsLastTime() {
    const Setup& present = driver_.game().setup();
    Setup last = storage_.choices().setupOf(lastSource());
    last.dealNumber = present.dealNumber;
    if (last != present) {
        driver_.handOver(last);
    }
}

void GameKeeper::handOver(bool isNewPerson) {
    driver_.setChoices(storage_.choices());
    if (isNewPerson) { // The board on the table was most likely chosen for them.
        const Record record = driver_.game().snapshot().record;
        Setup board = record.setup.withPlayersOf({.isFaceUp = record.setup.isFaceUp});
        board = record.hasShownCards() || !board.practice.empty() ? board.reshuffled() : board;
        noteChoice(board);
        driver_.handOver(board);
        return;
    }
    driver_.handOver(storage_.choices().setupOf(lastSource()));
    offerLatest();
}

CardSource GameKeeper::lastSource() {
    const Choices& choices = storage_.choices();
    if (const Rules* rules = findRules(choices.gameName)) {
        return *rules;
    }
    const SharedDeck deck(decks_.shelf().find(choices.deckId).value_or(Deck()));
    if (deck.largestBoard() >= fewestPairs) {
        return deck;
    }
    banner_.showNotice(tr("The deck that you chose last is not in your library, or cannot be "
                          "played. This is Classic instead."));
    storage_.noteChoice(choices.setupOf({})); // So that it is said only once.
    return {};
}

// A part, or a deck that was not kept, could not be dealt another day.
void GameKeeper::noteChoice(const Setup& chosen) {
    const auto& unsaved = decks_.unsaved();
    if (!isPartId(chosen.source.id()) && (!unsaved || !chosen.source.isDeck(unsaved->deck.id()))) {
        storage_.noteChoice(chosen);
    }
}

void GameKeeper::noteSave(const SavedGame& game) {
    storage_.save(game);
    inPlay_ = game;
    if (game.finished) {
        banner_.withdrawOffer();
    }
}

// A game that is left with no guess keeps the offer up, so a second stray Reset does no harm.
void GameKeeper::beginGame() {
    const auto left = std::exchange(inPlay_, std::exchange(resuming_, std::nullopt));
    if (left && !left->finished) {
        offer(*left);
    } else if (left || inPlay_) {
        banner_.withdrawOffer();
    }
    listOthers();
}

void GameKeeper::resume(const SavedGame& game) {
    resuming_ = game;
    driver_.resume(game, decks_.wholeDeckOf(game.record.setup.source));
}

void GameKeeper::offer(const SavedGame& game) {
    banner_.showOffer(
        tr("You have an unfinished game: %1.").arg(toQt(GameTitles::saved(game.record))),
        tr("&Continue"), [this, game] { resume(game); });
}

void GameKeeper::listOthers() {
    others_ = storage_.unfinished();
    driver_.noteUnfinished(others_);
    std::erase_if(others_,
                  [this](const SavedGame& game) { return inPlay_ && inPlay_->continues(game); });
    menuAction()->setEnabled(!others_.empty());
}

} // namespace cardmatch
