#include "file_import.h"

#include "captions.h"
#include "find_pictures.h"
#include "import_media.h"
#include "sides.h"

#include <QDir>

namespace cardmatch {

Import importFiles(const QStringList& paths, const ImportOptions& options,
                   const PictureProgress& progress, const Cancelled& cancelled) {
    const QFileInfo first(paths.value(0));
    const QDir base(paths.size() == 1 && first.isDir() ? first.absoluteFilePath()
                                                       : first.absolutePath());
    FoundPictures found = findPictures(paths, cancelled);
    Staging staging = options.staging;
    std::vector<ChosenFile> pictures;
    NeighbourFinder neighbours;
    QStringList soundPaths;
    for (const PreparedPicture& picture :
         preparePictures(found.files, staging.make(), progressBefore(found.sounds.size(), progress),
                         cancelled)) {
        pictures.push_back(
            {base.relativeFilePath(picture.source).toStdString(), preparedFileOf(picture)});
        if (!picture.file.isEmpty() && !picture.copyOf) { // It may not have been chosen itself.
            soundPaths.append(base.relativeFilePath(neighbours.soundBeside(picture.source)));
        }
    }
    for (const QString& path : std::as_const(found.sounds)) {
        soundPaths.append(base.relativeFilePath(path));
    }
    soundPaths.removeDuplicates();
    SoundImporter importer(staging);
    std::vector<ChosenFile> sounds;
    soundPaths.removeIf([](const QString& path) { return !hasSoundSuffix(path); });
    for (const QString& path : std::as_const(soundPaths)) {
        if (cancelled) {
            return {};
        }
        sounds.push_back({path.toStdString(), importer.prepare(base.filePath(path))});
        if (progress) {
            progress(static_cast<int>(pictures.size() + sounds.size()),
                     static_cast<int>(found.files.size() + soundPaths.size()));
        }
    }
    Import all{readingOfFiles(pictures, sounds, options.captions), staging};
    all.title = titleOfPath(base.path()).toStdString();
    auto before = all.notes.skipped.begin();
    for (const auto& [where, reason] : found.skipped) {
        before = std::next(all.notes.skipped.insert(before, badFile(where, reason)));
    }
    return all;
}

Import importImage(const QImage& image, const ImportOptions& options) {
    Import found{.staging = options.staging};
    const QString name = QCoreApplication::translate("cardmatch::Importer", "Pasted picture");
    const Side side = pictureSide(preparePicture(image, found.staging.make()), name);
    found.pairs.push_back(
        pairOfFile({{side.text, {side.text}}, side}, side.text, options.captions));
    return found;
}

QString titleOfPath(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return QString::fromStdString(
        titleOfFileName(file.fileName().toStdString() + (file.isDir() ? "." : "")));
}

} // namespace cardmatch
