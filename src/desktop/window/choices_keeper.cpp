#include "choices_keeper.h"

#include "banner.h"
#include "deck_in_play.h"
#include "deck_part.h"
#include "deck_shelf.h"
#include "game_driver.h"
#include "storage.h"

namespace cardmatch {

ChoicesKeeper::ChoicesKeeper(GameDriver& driver, Storage& storage, DeckShelf& shelf,
                             const DeckInPlay& inPlay, Banner& banner, QObject* parent)
    : QObject(parent), driver_(driver), storage_(storage), shelf_(shelf), banner_(banner) {
    driver.setChoices(storage.choices());
    connect(&driver, &GameDriver::chosen, this, [this, &inPlay](const Setup& chosen) {
        // A part, or a deck that was not kept, could not be dealt another day.
        if (const auto& unsaved = inPlay.unsaved();
            !isPartId(chosen.source.id()) &&
            (!unsaved || !chosen.source.isDeck(unsaved->deck.id()))) {
            storage_.noteChoice(chosen);
        }
    });
}

void ChoicesKeeper::dealFirstGame() {
    const Setup& present = driver_.game().setup();
    Setup last = storage_.choices().setupOf(lastSource());
    last.dealNumber = present.dealNumber;
    if (last != present) {
        driver_.handOver(last);
    }
}

void ChoicesKeeper::handOver() {
    driver_.setChoices(storage_.choices());
    driver_.handOver(storage_.choices().setupOf(lastSource()));
}

CardSource ChoicesKeeper::lastSource() {
    const Choices& choices = storage_.choices();
    if (const Rules* rules = findRules(choices.gameName)) {
        return *rules;
    }
    const SharedDeck deck(shelf_.find(choices.deckId).value_or(Deck()));
    if (deck.largestBoard() >= fewestPairs) {
        return deck;
    }
    banner_.showNotice(tr("The deck that you chose last is not in your library, or cannot be "
                          "played. This is Classic instead."));
    storage_.noteChoice(choices.setupOf({})); // So that it is said only once.
    return {};
}

} // namespace cardmatch

#include "moc_choices_keeper.cpp"
