#include "picture_cache.h"

#include "atomic_file.h"
#include "sides.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace cardmatch {
namespace {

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

void cachePictures(const Draft& draft, const DeckFolders& folders, qint64 mostBytes) {
    if (draft.staging.path().isEmpty()) {
        return;
    }
    const QStringList names = picturesOf(draft.deck().pairs);
    const QDir staging(draft.staging.path());
    const QDir cache(folders.cache);
    try {
        makeFolder(folders.cache);
        for (const QString& name : names) {
            if (QFile cached(cache.filePath(name));
                QFileInfo(cached).isFile() && cached.open(QIODevice::ReadOnly)) {
                cached.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            } else if (staging.exists(name)) {
                writeAtomically(cached.fileName(), folders.readPicture(name, staging.path()));
            }
        }
    } catch (const WriteError& error) {
        throw FileError(Draft::tr("The pictures could not be copied to %1 (%2), so a saved "
                                  "game will lack them unless you keep the deck.")
                            .arg(folders.cache, error.reason()));
    }
    trimCache(cache, {names.begin(), names.end()}, mostBytes);
}

} // namespace cardmatch
