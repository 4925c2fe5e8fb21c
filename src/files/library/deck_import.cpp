#include "deck_import.h"

#include "captions.h"
#include "deck_archive.h"
#include "draft_words.h"
#include "find_pictures.h"
#include "media_importer.h"
#include "sides.h"

#include <QDir>

namespace cardmatch {
namespace {

bool isMediaFile(const QString& path) {
    return (hasSoundSuffix(path) && !QFileInfo(path).isDir()) || looksLikePicture(path);
}

/// Pictures, sounds and folders of them.
Reading importFiles(const QStringList& paths, bool withCaptions, MediaImporter& importer) {
    const QFileInfo first(paths.value(0));
    const QDir base(paths.size() == 1 && first.isDir() ? first.absoluteFilePath()
                                                       : first.absolutePath());
    const FoundPictures found = findPictures(paths, importer.cancelled);
    importer.total = found.files.size() + found.sounds.size();
    std::vector<ChosenFile> pictures;
    std::set<std::string> prepared{""};
    QStringList soundPaths;
    for (const PreparedFile& picture : importer.pictures(found.files)) {
        const QString& path = found.files[std::ssize(pictures)];
        pictures.push_back({base.relativeFilePath(path).toStdString(), picture});
        if (prepared.insert(picture.prepared).second) { // Its sound may not have been chosen.
            soundPaths.append(base.relativeFilePath(importer.soundBeside(QFileInfo(path))));
        }
    }
    for (const QString& path : found.sounds) {
        soundPaths.append(base.relativeFilePath(path));
    }
    soundPaths.removeDuplicates();
    soundPaths.removeIf(std::not_fn(hasSoundSuffix));
    importer.total = found.files.size() + soundPaths.size();
    std::vector<ChosenFile> sounds;
    for (const QString& path : std::as_const(soundPaths)) {
        sounds.push_back({path.toStdString(), importer.sound(base.filePath(path))});
    }
    Reading all = readingOfFiles(pictures, sounds, withCaptions);
    all.title = titleOfFileName(QDir(base.absolutePath()).dirName().toStdString() + '.');
    auto skip = std::inserter(all.notes.skipped, all.notes.skipped.begin());
    for (const auto& [where, reason] : found.skipped) {
        skip = Skip::ofFile(where.toStdString(), reason.toStdString());
    }
    return all;
}

Reading importSource(const ImportSource& source, const ImportOptions& options,
                     const DeckFolders& folders, MediaImporter& importer) {
    if (const auto* image = std::get_if<QImage>(&source)) {
        const QString name = QCoreApplication::translate("cardmatch::Importer", "Pasted picture");
        const Side side = pictureSide(preparePicture(*image, importer.staging.make()), name);
        return {
            .pairs = {pairOfFile({{side.text, {side.text}}, side}, side.text, options.captions)}};
    }
    if (const auto* pasted = std::get_if<PastedText>(&source)) {
        return importList(readWordList(*pasted, options.list), {}, importer);
    }
    const auto& paths = std::get<QStringList>(source);
    const QFileInfo file(paths.value(0));
    if (paths.size() != 1 || file.isDir() || (file.isFile() && isMediaFile(paths[0]))) {
        return importFiles(paths, options.captions, importer);
    }
    if (isDeckArchive(paths[0])) {
        return unpackDeck(paths[0], folders, importer);
    }
    WordList list = readWordList(paths[0], options.list);
    list.title = list.title.empty() ? titleOfFileName(file.fileName().toStdString()) : list.title;
    return importList(std::move(list), file.absolutePath(), importer);
}

} // namespace

std::optional<Import> importDeck(const ImportSource& source, const ImportOptions& options,
                                 const DeckFolders& folders, const PictureProgress& progress,
                                 const Cancelled& cancelled) try {
    useQtForLists();
    MediaImporter importer{options.staging, progress, cancelled};
    Reading found = importSource(source, options, folders, importer);
    importer.advance(0);
    found.id = found.id.empty() ? idOfPairs(found.deck().pairs) : found.id;
    found.title = found.title.empty() ? DraftWords::untitled() : found.title;
    return Import{std::move(found), importer.staging};
} catch (const ImportCancelled&) {
    return std::nullopt;
}

bool isMedia(const ImportSource& source) {
    const auto* paths = std::get_if<QStringList>(&source);
    return paths ? std::ranges::all_of(*paths, isMediaFile)
                 : std::holds_alternative<QImage>(source);
}

Import importMedia(const ImportSource& source, const Staging& staging,
                   const PictureProgress& progress, const Cancelled& cancelled) try {
    if (std::holds_alternative<QImage>(source)) {
        return importDeck(source, {.staging = staging}, {}).value();
    }
    useQtForLists();
    QStringList paths = std::get<QStringList>(source);
    MediaImporter importer{staging, progress, cancelled, paths.size()};
    Reading media;
    for (const QString& path : std::as_const(paths)) {
        if (hasSoundSuffix(path)) {
            addLooseFile(media, importer.sound(path), true);
        }
    }
    paths.removeIf(hasSoundSuffix);
    for (const PreparedFile& picture : importer.pictures(paths)) {
        addLooseFile(media, picture, false);
    }
    return {std::move(media), importer.staging};
} catch (const ImportCancelled&) {
    return {};
}

Import importRecording(const QString& path, const Staging& staging) {
    Import media{.staging = staging};
    const SideParts parts{.sound = composedName(prepareSound(path, media.staging.make()))};
    media.pairs.push_back({.pair = {parts.side(plainText).value()}});
    return media;
}

} // namespace cardmatch
