#include "staging.h"

#include "file_error.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <unistd.h> // Qt cannot tell the user's id.

#include <optional>

namespace cardmatch {
namespace {

constexpr QLatin1StringView stagingPrefix("card-match-import-");
constexpr QLatin1StringView stagingLockSuffix(".lock");

} // namespace

/// The lock lies beside the folder and outlasts it, so no kill leaves pictures without a lock.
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
            throw FileError(tr("No folder for the pictures could be made in %1 (%2).")
                                .arg(QDir::tempPath(), made->folder.errorString()));
        }
        // If this cannot be written, nor can the first picture, which gives the reason.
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

} // namespace cardmatch
