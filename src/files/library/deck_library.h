#pragma once

#include "deck_folders.h"
#include "draft.h"
#include "library_index.h"
#include "saved_deck.h"
#include "store_folder.h"

namespace cardmatch {

/// A deck as a list shows it.
struct DeckEntry {
    std::string id;
    QString title;
    int pairs = 0;
    bool shipped = false; ///< It comes with the program, and cannot be changed or removed.
    Pair cover;           ///< Its first pair.

    friend bool operator==(const DeckEntry&, const DeckEntry&) = default;
};

/// The user's decks and the shipped ones. It reads nothing until it is asked and remembers nothing,
/// so several windows can share the folder. An object is for one thread at a time; make another
/// for another thread.
///
/// A change happens whole, or throws FileError and leaves the library as it was. Its pictures and
/// sounds come from `staging` or the other picture folders. It returns the deck as it is now
/// stored, whose id and title may differ from those given.
class DeckLibrary {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckLibrary)

public:
    /// `notify` hears, on the calling thread, of files that are damaged, newer or unreadable.
    DeckLibrary(DeckFolders folders, Notify notify);

    [[nodiscard]] const DeckFolders& folders() const { return folders_; }
    [[nodiscard]] QStringList mediaFolders() const { return folders_.mediaFolders(); }

    /// The user's decks and then the shipped ones, each by title.
    [[nodiscard]] std::vector<DeckEntry> list();

    [[nodiscard]] std::optional<Deck> find(const std::string& id, Repair when = Repair::IfPossible);

    /// The deck that keep() would give back in place of adding this one.
    [[nodiscard]] std::optional<Deck> findTwin(const Deck& deck);
    [[nodiscard]] bool isShipped(const std::string& id) const;
    [[nodiscard]] bool isOwn(const std::string& id) const;

    /// Adds a deck, and never replaces one. If its id is taken by the same pairs and voices, that
    /// deck is the answer; if by others, it gets a new id. A title that is taken gets a number.
    Deck keep(Deck deck, const QString& staging = {});

    /// Adds a deck even if it has a twin.
    Deck keepCopy(Deck deck);

    /// Replaces `before`, as find() gave it, and keeps its id. If that is shipped, or another
    /// window has changed its pairs or voices since, `edited` is kept as a copy instead.
    Deck save(Deck edited, const Deck& before, const QString& staging = {});

    /// Also deletes the pictures and sounds that no other deck uses.
    void remove(const std::string& id);

    /// An editor's work, which keeps its pictures and sounds in the library until it is removed.
    void saveDraft(const QString& id, const Draft& draft, const QString& staging = {});
    void removeDraft(const QString& id, bool isKept = false);

    /// Changes that no editor holds any more, with their id.
    [[nodiscard]] std::optional<std::pair<QString, Draft>> findAbandonedDraft();

    /// Deletes the files that a killed change left without a deck, as the next change would. It
    /// waits for a change that another window is making, and never throws.
    void removeLeftovers();

private:
    /// Runs a change under the folder's lock, and puts a failure into words.
    template <typename Change>
    auto underLock(Change change);

    [[nodiscard]] Texts ids() const;
    [[nodiscard]] std::optional<SavedDeck> read(const std::string& id, Repair when,
                                                std::size_t pairs);
    [[nodiscard]] LibraryIndex index(Repair when);
    Deck write(Deck deck, const QString& staging);
    void write(const QString& file, const std::string& text, const QStringList& media,
               const QString& staging);
    /// Of the pool's files, those that no deck names.
    void removeUnusedFiles(bool fromCacheToo) const;

    DeckFolders folders_;
    Notify notify_;
    StoreFolder own_;
    StoreFolder shipped_;
};

} // namespace cardmatch
