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
    const QSet<QString> spared(names.begin(), names.end());
    for (const QFileInfo& file : cache.entryInfoList(QDir::Files, QDir::Time)) {
        if (mostBytes -= file.size(); mostBytes < 0 && !spared.contains(file.fileName())) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace cardmatch
