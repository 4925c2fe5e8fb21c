#include "deck_library.h"

#include "saved_draft.h"
#include "shipped_words.h"
#include "sides.h"
#include "word_list.h"

#include <QCollator>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

namespace cardmatch {
namespace {

QString fileOfDeck(const std::string& id) {
    return QString::fromStdString(id) + ".json";
}

/// It exists while the library is being changed, and so after a change that was killed.
constexpr auto changeMarker = ".changing";

/// Every word in the folder's files that could name a prepared file, or nothing if one is
/// unreadable. The files are not parsed, so that decks that were kept aside keep theirs too.
std::optional<QSet<QString>> filesNamedIn(const QString& folder) {
    static const QRegularExpression name(R"re("([0-9a-z-]++\.[0-9a-z]++)")re");
    QSet<QString> names;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError) {
            return std::nullopt;
        }
        for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
            names.insert(match.captured(1));
        }
    }
    return names;
}

} // namespace

DeckLibrary::DeckLibrary(DeckFolders folders, Notify notify)
    : folders_(std::move(folders)), notify_(std::move(notify)), own_(folders_.library, notify_),
      shipped_(folders_.shipped, notify_) {}

template <typename Change>
auto DeckLibrary::underLock(Change change) try {
    const StoreFolder::Lock lock = own_.lock();
    QFile marker(own_.pathOf(changeMarker));
    const bool wasInterrupted = marker.exists();
    std::ignore = marker.open(QIODevice::WriteOnly); // Deleting must work on a full disk too.
    const auto finish = qScopeGuard([&] {
        if (wasInterrupted) {
            removeUnusedFiles(false); // A saved game may need the cached ones.
        }
        marker.remove();
    });
    return change();
} catch (const StorageError& error) {
    throw FileError(error.notice.text());
} catch (const WriteError& error) {
    using enum StorageNotice::Kind;
    throw FileError(StorageNotice{Unwritable, error.path(), error.reason(), Stored::Deck}.text());
}

std::vector<DeckEntry> DeckLibrary::list() {
    std::vector<DeckEntry> entries;
    for (const std::string& id : ids()) {
        if (const std::optional<SavedDeck> saved = read(id, Repair::IfPossible, 1)) {
            entries.push_back({id, QString::fromStdString(saved->deck.title),
                               static_cast<int>(saved->pairCount), isShipped(id),
                               valueAt(saved->deck.pairs, 0)});
        }
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, collator,
                             [](const DeckEntry& entry) { return entry.title.toCaseFolded(); });
    std::ranges::stable_sort(entries, {}, &DeckEntry::shipped);
    return entries;
}

std::optional<Deck> DeckLibrary::find(const std::string& id, Repair when) {
    std::optional<SavedDeck> saved = read(id, when, SIZE_MAX);
    return saved ? std::optional(std::move(saved->deck)) : std::nullopt;
}

std::optional<Deck> DeckLibrary::findTwin(const Deck& deck) {
    return index(Repair::IfPossible).twinOf(deck);
}

// A user's deck is never hidden by one that a later release ships under the same id.
bool DeckLibrary::isShipped(const std::string& id) const {
    return QFile::exists(shipped_.pathOf(fileOfDeck(id))) && !isOwn(id);
}

bool DeckLibrary::isOwn(const std::string& id) const {
    return QFile::exists(own_.pathOf(fileOfDeck(id)));
}

Deck DeckLibrary::keep(Deck deck, const QString& staging) {
    return underLock([&] {
        const LibraryIndex present = index(Repair::OrThrow);
        const std::optional<Deck> twin = present.twinOf(deck);
        // Writing the twin once more brings back any file that was lost.
        return twin && isShipped(twin->id)
                   ? *twin
                   : write(twin ? *twin : present.asNew(std::move(deck)), staging);
    });
}

Deck DeckLibrary::keepCopy(Deck deck) {
    return underLock([&] { return write(index(Repair::OrThrow).asNew(std::move(deck)), {}); });
}

Deck DeckLibrary::save(Deck edited, const Deck& before, const QString& staging) {
    return underLock([&] {
        edited.id = before.id;
        const auto replacement = index(Repair::OrThrow).asReplacement(edited, before);
        if (!replacement || isShipped(before.id)) {
            return write(index(Repair::OrThrow).asNew(std::move(edited)), staging);
        }
        write(*replacement, staging);
        removeUnusedFiles(true);
        return *replacement;
    });
}

void DeckLibrary::remove(const std::string& id) {
    if (isShipped(id)) {
        throw FileError(tr("This deck comes with Card Match, and cannot be deleted."));
    }
    underLock([&] {
        if (find(id, Repair::OrThrow)) {
            own_.write(fileOfDeck(id), {});
            removeUnusedFiles(true);
        }
    });
}

void DeckLibrary::saveDraft(const QString& id, const Draft& draft, const QString& staging) {
    QStringList media = toQStrings(mediaOf(draft));
    underLock([&] {
        media.removeIf(
            [&](const QString& name) { return folders_.findMedia(name, staging).isEmpty(); });
        write(id + ".draft", draftText(draft) + '\n', media, staging);
    });
}

void DeckLibrary::removeDraft(const QString& id, bool isKept) {
    underLock([&] {
        own_.write(id + ".draft", {});
        removeUnusedFiles(isKept);
    });
}

std::optional<std::pair<QString, Draft>> DeckLibrary::findAbandonedDraft() {
    for (const QFileInfo& file :
         QDir(folders_.library).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        useQtForLists();
        QLockFile lock(folders_.draftLock(file.baseName()));
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) {
            continue;
        }
        auto draft =
            own_.readOne<Draft>(file.fileName(), Stored::Deck, Repair::IfPossible, parseDraft);
        if (draft && draft->hasChanges()) {
            return std::pair(file.baseName(), std::move(*draft));
        }
        if (draft) {
            attempt(notify_, [&] { own_.write(file.fileName(), {}); });
        }
    }
    return std::nullopt;
}

void DeckLibrary::removeLeftovers() try {
    if (QFile::exists(own_.pathOf(changeMarker))) {
        underLock([] {});
    }
} catch (const FileError&) {
    return; // The marker stays for the next try.
}

Texts DeckLibrary::ids() const {
    std::set<std::string> ids;
    for (const QString& folder : {folders_.library, folders_.shipped}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"})) {
            ids.insert(file.completeBaseName().toStdString());
        }
    }
    return {ids.begin(), ids.end()};
}

// A deck is damaged in a file that has another id for its name.
std::optional<SavedDeck> DeckLibrary::read(const std::string& id, Repair when, std::size_t pairs) {
    const auto parse = [&](std::string_view text) {
        Parsed<SavedDeck> parsed = parseDeck(text, plainText, pairs);
        return parsed.value && parsed.value->deck.id != id ? Parsed<SavedDeck>()
                                                           : std::move(parsed);
    };
    if (!isDeckId(id)) {
        return std::nullopt;
    }
    const bool shipped = isShipped(id);
    StoreFolder& folder = shipped ? shipped_ : own_;
    auto saved = folder.readOne<SavedDeck>(fileOfDeck(id), Stored::Deck,
                                           shipped ? Repair::Later : when, parse);
    if (saved && shipped) {
        saved->deck = translatedShippedDeck(std::move(saved->deck));
    }
    return saved;
}

LibraryIndex DeckLibrary::index(Repair when) {
    const auto titles = [this] {
        Texts all;
        for (const DeckEntry& entry : list()) {
            all.push_back(entry.title.toStdString());
        }
        return all;
    };
    return {ids(), titles, [this, when](const std::string& id) { return find(id, when); },
            idOfPairs, plainText};
}

Deck DeckLibrary::write(Deck deck, const QString& staging) {
    const std::string text = deckText(deck) + '\n';
    if (!parseDeck(text, plainText).value) {
        throw FileError(tr("Every card needs a text, a picture or a sound."));
    }
    write(fileOfDeck(deck.id), text, filesOf(deck.pairs), staging);
    return deck;
}

// The file comes last, so that no reader meets it without its pictures and sounds.
void DeckLibrary::write(const QString& file, const std::string& text, const QStringList& media,
                        const QString& staging) {
    const QDir pool(folders_.pool());
    QStringList added;
    auto undo = qScopeGuard([&] {
        for (const QString& path : added) {
            QFile::remove(path);
        }
    });
    for (const QString& name : media) {
        if (!pool.exists(name)) {
            makeFolder(pool.path());
            writeAtomically(pool.filePath(name), folders_.readMedia(name, staging));
            added.append(pool.filePath(name));
        }
    }
    own_.write(file, QByteArray::fromStdString(text));
    undo.dismiss();
}

void DeckLibrary::removeUnusedFiles(bool fromCacheToo) const {
    const auto used = filesNamedIn(folders_.library);
    for (const QString& name : QDir(folders_.pool()).entryList(QDir::Files)) {
        if (used && !used->contains(name)) {
            if (fromCacheToo) {
                QDir(folders_.cache).remove(name);
            }
            QDir(folders_.pool()).remove(name);
        }
    }
}

} // namespace cardmatch
