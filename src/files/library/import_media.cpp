#include "import_media.h"

#include "find_pictures.h"
#include "sides.h"

#include <QDir>

namespace cardmatch {
namespace {

QString foldedFileName(const QString& name) {
    return name.toCaseFolded().normalized(QString::NormalizationForm_C);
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

QString NeighbourFinder::stemOf(const QString& path) {
    const QFileInfo file(path);
    return file.absolutePath() + '/' + foldedFileName(file.completeBaseName());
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

ImportedFile ImportedFile::of(const PreparedPicture& picture) {
    return {QFileInfo(picture.source).fileName(), QFileInfo(picture.file).fileName().toStdString(),
            picture.problem};
}

// A sound that is refused counts too, so that the limits also bound the work.
template <typename Prepare>
ImportedFile SoundImporter::attempt(const QString& name, qint64 bytes, Prepare work) {
    allowance_.spend(bytes);
    if (allowance_.isExceeded()) {
        return {.name = name, .problem = SoundAllowance::reason()};
    }
    try {
        return {name, QFileInfo(work(staging_.make())).fileName().toStdString()};
    } catch (const UnusableSound& unusable) {
        return {.name = name, .problem = unusable.reason()};
    }
}

ImportedFile SoundImporter::prepare(const QString& path) {
    const QFileInfo file(path);
    const qint64 bytesToRead = file.size() <= mostBytesOfSound ? file.size() : 0;
    return attempt(file.fileName(), bytesToRead,
                   [&](const QString& folder) { return prepareSound(path, folder); });
}

std::optional<ImportedFile> SoundImporter::prepare(const QString& name, const MediaReader& read) {
    const QByteArray bytes = allowance_.isExceeded() ? QByteArray() : read(name);
    if (bytes.isEmpty() && !allowance_.isExceeded()) {
        return std::nullopt;
    }
    return attempt(QFileInfo(name).fileName(), bytes.size(),
                   [&](const QString& folder) { return prepareSoundBytes(bytes, name, folder); });
}

std::optional<DraftSide> DraftSide::of(const QString& text, const ImportedFile& picture,
                                       const ImportedFile& sound) {
    const SideFiles files{picture.prepared.empty() ? QString() : picture.name,
                          sound.prepared.empty() ? QString() : sound.name};
    const QString& file = files.picture.isEmpty() ? files.sound : files.picture;
    const SideParts parts{text.toStdString(), picture.prepared, sound.prepared,
                          text.isEmpty() ? captionOf(file).toStdString() : std::string()};
    std::optional<Side> side = parts.side(plainText);
    if (!side) {
        return std::nullopt;
    }
    return DraftSide{std::move(*side), text.isEmpty() ? file : text, files};
}

DraftPair draftPairOf(DraftSide first, DraftSide second, const QString& where) {
    return {.pair = {std::move(first.side), std::move(second.side)},
            .firstSource = first.source,
            .secondSource = second.source,
            .where = where,
            .firstFiles = first.files,
            .secondFiles = second.files};
}

QString lostFilesDoubt(const std::vector<Skipped>& lost) {
    return Draft::tr("Some pairs were kept without a picture or a sound that cannot be used (%1 in "
                     "all). The first is at %2: %3.")
        .arg(QString::number(lost.size()), lost.front().where, lost.front().reason);
}

PictureProgress progressBefore(qsizetype later, const PictureProgress& progress) {
    return [=](int done, int total) {
        if (progress) {
            progress(done, total + static_cast<int>(later));
        }
    };
}

} // namespace cardmatch
