#include "import_media.h"

#include <QDir>

namespace cardmatch {
namespace {

QString foldedFileName(const QString& name) {
    return name.toCaseFolded().normalized(QString::NormalizationForm_C);
}

std::string composedName(const QString& path) {
    return QFileInfo(path).fileName().normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace

QString NeighbourFinder::find(const QFileInfo& file) {
    return file.exists() ? file.filePath()
                         : listingAround(file).byName.value(foldedFileName(file.fileName()));
}

QString NeighbourFinder::soundBeside(const QString& picture) {
    const QFileInfo file(picture);
    return listingAround(file).soundsByStem.value(foldedFileName(file.completeBaseName()));
}

const NeighbourFinder::Listing& NeighbourFinder::listingAround(const QFileInfo& file) {
    const QString folder = file.absoluteDir().canonicalPath();
    const bool isKnown = folder.isEmpty() || listings_.contains(folder);
    Listing& listing = listings_[folder];
    for (const QFileInfo& entry :
         isKnown ? QFileInfoList() : QDir(folder).entryInfoList(QDir::Files)) {
        listing.byName.insert(foldedFileName(entry.fileName()), entry.filePath());
        const QString stem = foldedFileName(entry.completeBaseName());
        if (hasSoundSuffix(entry.fileName()) && !listing.soundsByStem.contains(stem)) {
            listing.soundsByStem.insert(stem, entry.filePath());
        }
    }
    return listing;
}

PreparedFile preparedFileOf(const PreparedPicture& picture, const std::string& soundBeside) {
    return {composedName(picture.source), QFileInfo(picture.file).fileName().toStdString(),
            picture.problem.toStdString(), soundBeside};
}

// A sound that is refused counts too, so that the limits also bound the work.
template <typename Prepare>
PreparedFile SoundImporter::attempt(const QString& name, qint64 bytes, Prepare work) {
    allowance_.spend(bytes);
    if (allowance_.isExceeded()) {
        return {.name = composedName(name), .problem = SoundAllowance::reason().toStdString()};
    }
    try {
        return {composedName(name), QFileInfo(work(staging_.make())).fileName().toStdString()};
    } catch (const UnusableSound& unusable) {
        return {.name = composedName(name), .problem = unusable.reason().toStdString()};
    }
}

PreparedFile SoundImporter::prepare(const QString& path) {
    const QFileInfo file(path);
    const qint64 bytesToRead = file.size() <= mostBytesOfSound ? file.size() : 0;
    return attempt(path, bytesToRead,
                   [&](const QString& folder) { return prepareSound(path, folder); });
}

std::optional<PreparedFile> SoundImporter::prepare(const QString& name, const MediaReader& read) {
    const QByteArray bytes = allowance_.isExceeded() ? QByteArray() : read(name);
    if (bytes.isEmpty() && !allowance_.isExceeded()) {
        return std::nullopt;
    }
    return attempt(name, bytes.size(),
                   [&](const QString& folder) { return prepareSoundBytes(bytes, name, folder); });
}

PictureProgress progressBefore(qsizetype later, const PictureProgress& progress) {
    return [=](int done, int total) {
        if (progress) {
            progress(done, total + static_cast<int>(later));
        }
    };
}

} // namespace cardmatch
