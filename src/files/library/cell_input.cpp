#include "cell_input.h"

#include "find_pictures.h"
#include "import_media.h"
#include "sides.h"

#include <QFileInfo>

#include <algorithm>

namespace cardmatch {
namespace {

void addSoundFile(Import& media, const QString& path, const QString& name) {
    const QFileInfo prepared(prepareSound(path, media.staging.make()));
    const SideParts parts{.sound = prepared.fileName().toStdString(), .name = name.toStdString()};
    media.pairs.push_back({.pair = {parts.side(plainText).value()}});
}

} // namespace

bool isMedia(const ImportSource& source) {
    const auto* paths = std::get_if<QStringList>(&source);
    if (!paths) {
        return std::holds_alternative<QImage>(source);
    }
    return std::ranges::all_of(*paths, [](const QString& path) {
        return !QFileInfo(path).isDir() && (hasSoundSuffix(path) || looksLikePicture(path));
    });
}

Import importMedia(const ImportSource& source, const Staging& staging,
                   const PictureProgress& progress, const Cancelled& cancelled) {
    if (std::holds_alternative<QImage>(source)) {
        return importDeck(source, {.staging = staging}, {}).value();
    }
    Import media{.staging = staging};
    QStringList pictures;
    for (const QString& path : std::get<QStringList>(source)) {
        if (!hasSoundSuffix(path)) {
            pictures.append(path);
        } else if (!cancelled) {
            try {
                addSoundFile(media, path, captionOf(path));
            } catch (const UnusableSound& error) {
                media.notes.skipped.push_back(badFile(QFileInfo(path).fileName(), error.reason()));
            }
        }
    }
    for (const PreparedPicture& picture :
         preparePictures(pictures, media.staging.make(), progress, cancelled)) {
        if (picture.file.isEmpty()) {
            media.notes.skipped.push_back(
                badFile(QFileInfo(picture.source).fileName(), picture.problem));
        } else {
            media.pairs.push_back({.pair = {pictureSide(picture.file, captionOf(picture.source))}});
        }
    }
    return media;
}

Import importRecording(const QString& path, const Staging& staging) {
    Import media{.staging = staging};
    addSoundFile(media, path, {});
    return media;
}

} // namespace cardmatch
