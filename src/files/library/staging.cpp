#include "staging.h"

#include "atomic_file.h"
#include "sides.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSet>
#include <QTemporaryDir>

#include <unistd.h> // Qt cannot tell the user's id.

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

void cacheMedia(const Deck& deck, const Staging& staging, const DeckFolders& folders,
                qint64 mostBytes) {
    if (staging.path().isEmpty()) {
        return;
    }
    const QStringList names = filesOf(deck.pairs);
    const QDir cache(folders.cache);
    try {
        makeFolder(folders.cache);
        for (const QString& name : names) {
            if (QFile cached(cache.filePath(name)); openPlainFile(cached)) {
                cached.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            } else if (QDir(staging.path()).exists(name)) {
                writeAtomically(cached.fileName(), folders.readMedia(name, staging.path()));
            }
        }
    } catch (const WriteError& error) {
        throw FileError(
            Staging::tr("The pictures and sounds could not be copied to %1 (%2), so a saved "
                        "game will lack them unless you keep the deck.")
                .arg(folders.cache, error.reason()));
    }
    trimCache(cache, {names.begin(), names.end()}, mostBytes);
}

} // namespace cardmatch
