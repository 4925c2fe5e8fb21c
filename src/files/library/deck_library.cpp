#include "deck_library.h"

#include "saved_deck.h"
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

FileError libraryError(StorageNotice notice) {
    notice.content = Stored::Deck;
    return FileError(notice.text());
}

/// A deck is damaged in a file that has another id for its name.
Parsed<SavedDeck> parseDeckOf(const std::string& id, std::string_view text, std::size_t mostPairs) {
    Parsed<SavedDeck> parsed = parseDeck(text, plainText, mostPairs);
    if (parsed.value && parsed.value->deck.id != id) {
        return {};
    }
    return parsed;
}

DeckEntry entryOf(const SavedDeck& saved, bool shipped) {
    const QString title = QString::fromStdString(saved.deck.title);
    return {.id = saved.deck.id,
            .title = shipped ? translatedShippedWord(title) : title,
            .pairs = static_cast<int>(saved.pairCount),
            .shipped = shipped,
            .cover = saved.deck.pairs.empty() ? Pair() : saved.deck.pairs.front()};
}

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
auto DeckLibrary::underLock(Change change) {
    try {
        const StoreFolder::Lock lock = own_.lock();
        QFile marker(own_.pathOf(changeMarker));
        const bool wasInterrupted = marker.exists();
        std::ignore = marker.open(QIODevice::WriteOnly); // Deleting must work on a full disk too.
        const auto finish = qScopeGuard([&] {
            if (wasInterrupted) {
                removeUnusedFiles({folders_.pool()}); // A saved game may need the cached ones.
            }
            marker.remove();
        });
        return change();
    } catch (const StorageError& error) {
        throw libraryError(error.notice());
    } catch (const WriteError& error) {
        throw libraryError({StorageNotice::Kind::Unwritable, error.path(), error.reason()});
    }
}

std::vector<DeckEntry> DeckLibrary::list() {
    std::vector<DeckEntry> entries = entriesIn(own_, false);
    std::ranges::move(entriesIn(shipped_, true), std::back_inserter(entries));
    return entries;
}

std::optional<Deck> DeckLibrary::find(const std::string& id) {
    return stored(id, Repair::IfPossible);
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
        std::optional<Deck> present = index(Repair::OrThrow).twinOf(deck);
        if (!present) {
            return add(std::move(deck), staging);
        }
        if (!isShipped(present->id)) {
            write(*present, staging); // This brings back any file that was lost.
        }
        return std::move(*present);
    });
}

Deck DeckLibrary::keepCopy(Deck deck) {
    return underLock([&] { return add(std::move(deck), {}); });
}

Deck DeckLibrary::save(Deck edited, const Deck& before, const QString& staging) {
    return underLock([&] {
        edited.id = before.id;
        const auto replacement = index(Repair::OrThrow).asReplacement(edited, before);
        if (!replacement || isShipped(before.id)) {
            return add(std::move(edited), staging);
        }
        write(*replacement, staging);
        removeUnusedFiles({folders_.cache, folders_.pool()});
        return *replacement;
    });
}

Deck DeckLibrary::rename(const std::string& id, const QString& title) {
    return underLock([&] {
        const std::optional<Deck> present = stored(id, Repair::OrThrow);
        if (!present) {
            throw FileError(tr("This deck is no longer in your library."));
        }
        if (title.trimmed().isEmpty()) {
            throw FileError(tr("A deck needs a title."));
        }
        Deck renamed = *present;
        renamed.title = title.simplified().toStdString();
        return save(std::move(renamed), *present);
    });
}

void DeckLibrary::remove(const std::string& id) {
    if (isShipped(id)) {
        throw FileError(tr("This deck comes with Card Match, and cannot be deleted."));
    }
    underLock([&] {
        if (stored(id, Repair::OrThrow)) {
            own_.write(fileOfDeck(id), {});
            removeUnusedFiles({folders_.cache, folders_.pool()});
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
        removeUnusedFiles(isKept ? QStringList{folders_.cache, folders_.pool()}
                                 : QStringList{folders_.pool()});
    });
}

std::optional<std::pair<QString, Draft>> DeckLibrary::findAbandonedDraft() {
    for (const QFileInfo& file :
         QDir(folders_.library).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        useQtForLists();
        QLockFile lock(folders_.draftLock(file.baseName()));
        lock.setStaleLockTime(0);
        std::vector<Draft> found;
        attempt(notify_, [&] {
            found = lock.tryLock() ? own_.read<Draft>(file.fileName(), Stored::Deck,
                                                      Repair::IfPossible, parseDraft)
                                   : found;
            if (!found.empty() && !found[0].hasChanges()) {
                own_.write(file.fileName(), {});
            }
        });
        if (!found.empty() && found[0].hasChanges()) {
            return std::pair(file.baseName(), std::move(found[0]));
        }
    }
    return std::nullopt;
}

void DeckLibrary::removeLeftovers() {
    try {
        if (QFile::exists(own_.pathOf(changeMarker))) {
            underLock([] {});
        }
    } catch (const FileError&) {
        return; // The marker stays for the next try.
    }
}

std::optional<Deck> DeckLibrary::stored(const std::string& id, Repair when) {
    if (!isDeckId(id)) {
        return std::nullopt;
    }
    const bool shipped = isShipped(id);
    std::vector<SavedDeck> found =
        (shipped ? shipped_ : own_)
            .read<SavedDeck>(
                fileOfDeck(id), Stored::Deck, shipped ? Repair::Later : when,
                [&](std::string_view text) { return parseDeckOf(id, text, SIZE_MAX); });
    if (found.empty()) {
        return std::nullopt;
    }
    Deck& deck = found.front().deck;
    return shipped ? translatedShippedDeck(std::move(deck)) : std::move(deck);
}

LibraryIndex DeckLibrary::index(Repair when) {
    LibraryIndex index{.titles =
                           [this] {
                               Texts titles;
                               for (const DeckEntry& entry : list()) {
                                   titles.push_back(entry.title.toStdString());
                               }
                               return titles;
                           },
                       .find = [this, when](const std::string& id) { return stored(id, when); },
                       .idOfPairs = idOfPairs,
                       .plain = plainText};
    for (const QString& folder : {folders_.library, folders_.shipped}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"})) {
            index.ids.push_back(file.completeBaseName().toStdString());
        }
    }
    return index;
}

std::vector<DeckEntry> DeckLibrary::entriesIn(StoreFolder& folder, bool shipped) const {
    std::vector<DeckEntry> entries;
    for (const QFileInfo& file : QDir(folder.pathOf({})).entryInfoList({"*.json"}, QDir::Files)) {
        const std::string id = file.completeBaseName().toStdString();
        if (!isDeckId(id) || isShipped(id) != shipped) {
            continue;
        }
        for (const SavedDeck& saved : folder.read<SavedDeck>(
                 file.fileName(), Stored::Deck, shipped ? Repair::Later : Repair::IfPossible,
                 [&](std::string_view text) { return parseDeckOf(id, text, 1); })) {
            entries.push_back(entryOf(saved, shipped));
        }
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, collator,
                             [](const DeckEntry& entry) { return entry.title.toCaseFolded(); });
    return entries;
}

Deck DeckLibrary::add(Deck deck, const QString& staging) {
    deck = index(Repair::OrThrow).asNew(std::move(deck));
    write(deck, staging);
    return deck;
}

void DeckLibrary::write(const Deck& deck, const QString& staging) {
    const std::string text = deckText(deck) + '\n';
    if (!parseDeck(text, plainText).value) {
        throw FileError(tr("Every card needs a text, a picture or a sound."));
    }
    write(fileOfDeck(deck.id), text, filesOf(deck.pairs), staging);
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

void DeckLibrary::removeUnusedFiles(const QStringList& fromFolders) const {
    const auto used = filesNamedIn(folders_.library);
    for (const QString& name : QDir(folders_.pool()).entryList(QDir::Files)) {
        if (used && !used->contains(name)) {
            for (const QString& folder : fromFolders) {
                QDir(folder).remove(name);
            }
        }
    }
}

} // namespace cardmatch
