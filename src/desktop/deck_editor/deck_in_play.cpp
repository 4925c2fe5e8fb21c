#include "deck_in_play.h"

#include "banner.h"
#include "deck_part.h"
#include "dialog_parts.h"
#include "game_driver.h"

#include <QMenu>

namespace cardmatch {

DeckInPlay::DeckInPlay(GameDriver& driver, DeckShelf& shelf, Banner& banner)
    : driver_(driver), shelf_(shelf), banner_(banner) {
    connect(&shelf, &DeckShelf::stored, this, &DeckInPlay::follow);
    connect(&shelf, &DeckShelf::removed, this, [this](const std::string& id) {
        const SharedDeck* deck = driver_.game().setup().source.deck();
        if (deck != nullptr && wholeIdOf(deck->id()) == id) {
            driver_.play({}); // Its pictures are gone.
        }
    });
}

void DeckInPlay::playKept(const std::string& id) {
    shelf_.load(id, {this, [this](const DeckShelf::Outcome& outcome) {
                         if (outcome.failed) {
                             banner_.showNotice(outcome.message);
                         } else {
                             driver_.play(*outcome.deck);
                         }
                     }});
}

std::optional<SharedDeck> DeckInPlay::wholeDeckOf(const CardSource& source) {
    if (unsaved_ && source == unsaved_->deck) {
        return unsaved_->deck;
    }
    std::optional<Deck> kept = source.deck() ? shelf_.find(source.deck()->id()) : std::nullopt;
    return kept ? std::optional(SharedDeck(std::move(*kept))) : std::nullopt;
}

void DeckInPlay::offerToKeep(const Import& found, const QString& path) {
    unsaved_ = Unsaved{found, path, *driver_.game().setup().source.deck()};
    const std::optional<Deck> present = shelf_.find(found.id);
    const bool isKept = present && present->pairs == unsaved_->deck.whole().pairs;
    QStringList parts;
    if (!isKept) {
        parts.append(tr("“%1” is not in your library yet.")
                         .arg(shortLine(QString::fromStdString(found.title), banner_, 50)));
    }
    if (!found.notes.skipped.empty()) {
        parts.append(tr("%Ln thing(s) did not become a pair.", nullptr,
                        static_cast<int>(found.notes.skipped.size())));
    }
    if (!found.notes.doubts.empty()) {
        parts.append(tr("Please check how it was read."));
    }
    offer_ = parts.join(' ');
    if (!offer_.isEmpty()) {
        banner_.showOffer(offer_, isKept ? tr("&Look…") : tr("Look and &Keep…"),
                          [this] { emit reviewWanted(); });
    }
}

void DeckInPlay::follow(const SharedDeck& deck) {
    if (unsaved_ && unsaved_->deck == deck) {
        unsaved_.reset();
        if (banner_.offer() == offer_) {
            banner_.withdrawOffer();
        }
    }
    driver_.updateDeck(deck);
}

void DeckInPlay::offerDecksIn(QMenu* menu) {
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        listDecks(*menu);
    });
}

void DeckInPlay::listDecks(QMenu& menu) {
    std::optional<bool> wasShipped;
    for (const DeckEntry& entry : shelf_.entries()) {
        if (std::exchange(wasShipped, entry.shipped) != entry.shipped) {
            menu.addSeparator();
        }
        QAction* action = menu.addAction(shortLine(entry.title, menu, 50).replace('&', "&&"), this,
                                         [this, id = entry.id] { playKept(id); });
        if (driver_.game().setup().source.isDeck(entry.id)) {
            action->setCheckable(true);
            action->setChecked(true);
        }
    }
}

} // namespace cardmatch

#include "moc_deck_in_play.cpp"
