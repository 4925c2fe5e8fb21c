#include "deck_shelf.h"

#include "deck_archive.h"
#include "draft_words.h"
#include "qt_text.h"
#include "sides.h"

namespace cardmatch {
namespace {

Deck requiredDeck(DeckLibrary& library, const std::string& id) {
    if (std::optional<Deck> deck = library.find(id)) {
        return std::move(*deck);
    }
    throw FileError(DeckShelf::tr("This deck is no longer in your library."));
}

DeckShelf::Outcome outcomeOfCopying(const Deck& copy) {
    return {.deck = SharedDeck(copy),
            .message = DeckShelf::tr("The original stays as it was. Your copy is called “%1”.")
                           .arg(toQt(copy.title)),
            .isSurprising = true};
}

} // namespace

void DeckShelf::load(const std::string& id, const Reply& reply) {
    run(reply, [id](DeckLibrary& library) -> Outcome {
        const SharedDeck deck(requiredDeck(library, id));
        if (deck.largestBoard() < fewestPairs) {
            throw FileError(toQt(DraftWords::whyUnplayable(deck.whole())));
        }
        return {deck};
    });
}

void DeckShelf::keep(Deck deck, const Staging& staging, const std::optional<Deck>& before,
                     const Reply& reply) {
    deck.id = deck.id.empty() ? idOfPairs(deck.pairs) : deck.id;
    run(reply, [=, this](DeckLibrary& library) -> Outcome {
        const std::optional<Deck> twin = before ? std::nullopt : library.findTwin(deck);
        const Deck kept = before ? library.save(deck, *before, staging.path())
                                 : library.keep(deck, staging.path());
        announce(&DeckShelf::stored, SharedDeck(kept));
        if (before && kept.id != before->id) {
            return outcomeOfCopying(kept);
        }
        const QString wanted = toQt(deck.title).simplified();
        const QString title = toQt(kept.title);
        QString message = tr("“%1” is in your library.").arg(title);
        if (twin && twin->id == kept.id) {
            message = tr("These cards are already in your library, as “%1”.").arg(title);
        } else if (title != wanted) {
            message =
                tr("You already have a deck called “%1”, so this one is “%2”.").arg(wanted, title);
        }
        return {.deck = SharedDeck(kept), .message = message, .isSurprising = title != wanted};
    });
}

std::optional<std::pair<QString, Draft>> DeckShelf::findAbandonedDraft() {
    work_.waitForAll(); // A closed editor's may not have been removed yet.
    return library().findAbandonedDraft();
}

void DeckShelf::duplicate(const std::string& id, const Reply& reply) {
    run(reply, [this, id](DeckLibrary& library) {
        Outcome outcome = outcomeOfCopying(library.keepCopy(requiredDeck(library, id)));
        announce(&DeckShelf::stored, *outcome.deck);
        return outcome;
    });
}

void DeckShelf::remove(const DeckEntry& entry, const Reply& reply) {
    run(reply, [this, entry](DeckLibrary& library) -> Outcome {
        library.remove(entry.id);
        announce(&DeckShelf::removed, entry.id);
        return {.message = tr("Deleted “%1”.").arg(entry.title)};
    });
}

void DeckShelf::exportTo(const std::string& id, const QString& path, const Reply& reply) {
    run(reply, [id, path](DeckLibrary& library) -> Outcome {
        exportDeck(requiredDeck(library, id), path, library.folders());
        return {.message = tr("Saved %1.").arg(path)};
    });
}

DeckLibrary DeckShelf::library() {
    return {folders_,
            [this](const StorageNotice& notice) { announce(&DeckShelf::noticed, notice.text()); }};
}

// The job may use this object, whose destructor waits for it.
void DeckShelf::run(const Reply& reply, const Task& task) {
    work_.run(
        [this, task](const Cancelled&) {
            try {
                DeckLibrary own = library();
                return task(own);
            } catch (const FileError& error) {
                return Outcome{.message = error.message(), .failed = true};
            }
        },
        [this, reply](const Outcome& outcome) {
            if (reply.context) {
                reply.call(outcome);
            } else if (outcome.failed) {
                emit noticed(outcome.message);
            }
        });
}

} // namespace cardmatch
