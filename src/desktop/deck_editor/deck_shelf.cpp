#include "deck_shelf.h"

#include "deck_archive.h"
#include "draft_words.h"
#include "sides.h"

namespace cardmatch {

void DeckShelf::load(const std::string& id, const Reply& reply) {
    run(reply, [id](DeckLibrary& library) -> Outcome {
        const SharedDeck deck(required(library, id));
        if (deck.largestBoard() < fewestPairs) {
            throw FileError(QString::fromStdString(DraftWords::whyUnplayable(deck.whole())));
        }
        return {deck};
    });
}

void DeckShelf::keep(Deck deck, const Staging& staging, const std::optional<Deck>& before,
                     const Reply& reply) {
    deck.id = deck.id.empty() ? idOfPairs(deck.pairs) : deck.id;
    store(reply,
          [deck, title = QString::fromStdString(deck.title), staging,
           before](DeckLibrary& library) -> Outcome {
              if (before) {
                  const Deck saved = library.save(deck, *before, staging.path());
                  return outcomeOfStoring(saved, title, saved.id != before->id);
              }
              const std::optional<Deck> present = library.findTwin(deck);
              const Deck kept = library.keep(deck, staging.path());
              if (!present || present->id != kept.id) {
                  return outcomeOfStoring(kept, title, false);
              }
              return {.deck = SharedDeck(kept),
                      .message = tr("These cards are already in your library, as “%1”.")
                                     .arg(QString::fromStdString(kept.title)),
                      .isSurprising = kept.title != deck.title};
          });
}

std::optional<std::pair<QString, Draft>> DeckShelf::findAbandonedDraft() {
    work_.waitForAll(); // A closed editor's may not have been removed yet.
    return library().findAbandonedDraft();
}

void DeckShelf::duplicate(const std::string& id, const Reply& reply) {
    store(reply, [id](DeckLibrary& library) {
        return outcomeOfStoring(library.keepCopy(required(library, id)), {}, true);
    });
}

void DeckShelf::rename(const std::string& id, const QString& title, const Reply& reply) {
    store(reply, [id, title](DeckLibrary& library) {
        const Deck renamed = library.rename(id, title);
        return outcomeOfStoring(renamed, title, renamed.id != id);
    });
}

void DeckShelf::remove(const DeckEntry& entry, const Reply& reply) {
    const auto task = [entry](DeckLibrary& library) -> Outcome {
        library.remove(entry.id);
        return {.message = tr("Deleted “%1”.").arg(entry.title)};
    };
    run(reply, task, [this, id = entry.id](const Outcome&) { emit removed(id); });
}

void DeckShelf::exportTo(const std::string& id, const QString& path, const Reply& reply) {
    run(reply, [id, path](DeckLibrary& library) -> Outcome {
        exportDeck(required(library, id), path, library.folders());
        return {.message = tr("Saved %1.").arg(path)};
    });
}

DeckLibrary DeckShelf::library() {
    return {folders_, [this](const StorageNotice& notice) {
                QMetaObject::invokeMethod(this,
                                          [this, text = notice.text()] { emit noticed(text); });
            }};
}

Deck DeckShelf::required(DeckLibrary& library, const std::string& id) {
    if (std::optional<Deck> deck = library.find(id)) {
        return std::move(*deck);
    }
    throw FileError(tr("This deck is no longer in your library."));
}

DeckShelf::Outcome DeckShelf::outcomeOfStoring(const Deck& kept, const QString& wantedTitle,
                                               bool isCopy) {
    const QString title = QString::fromStdString(kept.title);
    Outcome outcome{.deck = SharedDeck(kept), .isSurprising = true};
    if (isCopy) {
        outcome.message = tr("The original stays as it was. Your copy is called “%1”.").arg(title);
    } else if (title != wantedTitle.simplified()) {
        outcome.message = tr("You already have a deck called “%1”, so this one is “%2”.")
                              .arg(wantedTitle.simplified(), title);
    } else {
        outcome.message = tr("“%1” is in your library.").arg(title);
        outcome.isSurprising = false;
    }
    return outcome;
}

void DeckShelf::store(const Reply& reply, const Task& task) {
    run(reply, task, [this](const Outcome& outcome) { emit stored(*outcome.deck); });
}

// The job may use this object, whose destructor waits for it.
void DeckShelf::run(const Reply& reply, const Task& task,
                    const std::function<void(const Outcome&)>& announce) {
    work_.run(
        [this, task](const Cancelled&) {
            try {
                DeckLibrary own = library();
                return task(own);
            } catch (const FileError& error) {
                return Outcome{.message = error.message(), .failed = true};
            }
        },
        [this, reply, announce](const Outcome& outcome) {
            if (announce && !outcome.failed) {
                announce(outcome);
            }
            if (reply.context) {
                reply.call(outcome);
            } else if (outcome.failed) {
                emit noticed(outcome.message);
            }
        });
}

} // namespace cardmatch

#include "moc_deck_shelf.cpp"
