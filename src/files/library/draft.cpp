#include "draft.h"

#include "atomic_file.h"
#include "deck_deal.h"
#include "file_error.h"
#include "sides.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSet>
#include <QTemporaryDir>

#include <unistd.h> // Qt cannot tell the user's id.

#include <optional>

namespace cardmatch {
namespace {

constexpr QLatin1StringView stagingPrefix("card-match-import-");
constexpr QLatin1StringView stagingLockSuffix(".lock");

void trimCache(const QDir& cache, const QSet<QString>& spared, qint64 mostBytes) {
    const QFileInfoList files = cache.entryInfoList(QDir::Files, QDir::Time | QDir::Reversed);
    qint64 bytes = 0;
    for (const QFileInfo& file : files) {
        bytes += file.size();
    }
    for (const QFileInfo& file : files) {
        if (bytes > mostBytes && !spared.contains(file.fileName()) &&
            QFile::remove(file.filePath())) {
            bytes -= file.size();
        }
    }
}

} // namespace

/// The lock lies beside the folder and outlasts it, so no kill leaves files without a lock.
struct Staging::LockedFolder {
    std::optional<QLockFile> lock;
    QTemporaryDir folder{QDir::temp().filePath(stagingPrefix + "XXXXXX")};
};

QString Staging::path() const {
    return folder_ ? folder_->folder.path() : QString();
}

QString Staging::make() {
    if (!folder_) {
        removeAbandoned();
        auto made = std::make_shared<LockedFolder>();
        if (!made->folder.isValid()) {
            throw FileError(tr("No folder for the pictures and sounds could be made in %1 (%2).")
                                .arg(QDir::tempPath(), made->folder.errorString()));
        }
        // If this cannot be written, nor can the first file, which gives the reason.
        made->lock.emplace(made->folder.path() + stagingLockSuffix).tryLock();
        folder_ = std::move(made);
    }
    return path();
}

void Staging::removeAbandoned() {
    const QString pattern = stagingPrefix + "??????" + stagingLockSuffix;
    for (const QFileInfo& file : QDir::temp().entryInfoList({pattern}, QDir::Files)) {
        const QFileInfo folder(file.filePath().chopped(stagingLockSuffix.size()));
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0); // A preview may stay open for days.
        // Other users can put anything in the temporary folder.
        if (lock.tryLock() && !folder.isSymLink() && folder.ownerId() == ::geteuid()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

Draft Draft::of(const Deck& deck) {
    const auto sourceOf = [](const Side& side) {
        const std::string& file = side.hasPicture() ? side.picture : side.sound;
        return QString::fromStdString(side.showsText() ? side.text : file);
    };
    const auto namesIn = [](const Side& side) {
        return SideFiles{QString::fromStdString(side.picture), QString::fromStdString(side.sound)};
    };
    Draft draft{.kind = Kind::DeckFile,
                .id = deck.id,
                .title = QString::fromStdString(deck.title),
                .voices = deck.voices};
    const QString where = tr("pair %1");
    for (const Pair& pair : deck.pairs) {
        draft.pairs.push_back({pair, sourceOf(pair.first), sourceOf(pair.second),
                               where.arg(draft.pairs.size() + 1), namesIn(pair.first),
                               namesIn(pair.second)});
    }
    return draft;
}

Deck Draft::deck() const {
    Deck deck{.id = id, .title = title.toStdString(), .voices = voices};
    deck.pairs.reserve(pairs.size());
    for (const DraftPair& drafted : pairs) {
        deck.pairs.push_back(drafted.pair);
    }
    return deck;
}

QString Draft::whyUnplayable() const {
    if (pairs.empty()) {
        return tr("There is no pair, and a game needs two.");
    }
    if (pairs.size() == 1) {
        return tr("There is only one pair, and a game needs two. Add another.");
    }
    if (largestBoard(deck()) < fewestPairs) {
        return tr("These pairs share sides, so no two of them can lie on one board. Add a pair "
                  "whose sides are both new.");
    }
    return {};
}

void cacheMedia(const Draft& draft, const DeckFolders& folders, qint64 mostBytes) {
    if (draft.staging.path().isEmpty()) {
        return;
    }
    const QStringList names = filesOf(draft.deck().pairs);
    const QDir staging(draft.staging.path());
    const QDir cache(folders.cache);
    try {
        makeFolder(folders.cache);
        for (const QString& name : names) {
            if (QFile cached(cache.filePath(name)); openPlainFile(cached)) {
                cached.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            } else if (staging.exists(name)) {
                writeAtomically(cached.fileName(), folders.readMedia(name, staging.path()));
            }
        }
    } catch (const WriteError& error) {
        throw FileError(
            Draft::tr("The pictures and sounds could not be copied to %1 (%2), so a saved "
                      "game will lack them unless you keep the deck.")
                .arg(folders.cache, error.reason()));
    }
    trimCache(cache, {names.begin(), names.end()}, mostBytes);
}

} // namespace cardmatch
