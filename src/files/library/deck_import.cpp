#include "deck_import.h"

#include "deck_archive.h"
#include "draft_words.h"
#include "file_import.h"
#include "find_pictures.h"
#include "import_media.h"
#include "sides.h"

namespace cardmatch {
namespace {

Import importSource(const ImportSource& source, const ImportOptions& options,
                    const DeckFolders& folders, const PictureProgress& progress,
                    const Cancelled& cancelled) {
    if (const auto* image = std::get_if<QImage>(&source)) {
        return importImage(*image, options);
    }
    if (const auto* pasted = std::get_if<PastedText>(&source)) {
        return importList(readWordList(*pasted, options.list), {}, options.staging, progress,
                          cancelled);
    }
    const auto& paths = std::get<QStringList>(source);
    const QString path = paths.value(0);
    if (paths.size() != 1 || QFileInfo(path).isDir() || looksLikePicture(path) ||
        (QFileInfo(path).isFile() && hasSoundSuffix(path))) {
        return importFiles(paths, options, progress, cancelled);
    }
    if (isDeckArchive(path)) {
        return unpackDeck(path, options.staging, folders, progress, cancelled);
    }
    Import found = importList(readWordList(path, options.list), QFileInfo(path).absolutePath(),
                              options.staging, progress, cancelled);
    if (found.title.empty()) {
        found.title = titleOfPath(path).toStdString();
    }
    return found;
}

/// As the first side of a pair, or else as skipped.
void addMedia(Import& media, const PreparedFile& file, bool isSound) {
    if (const auto card = isSound ? cardOf({}, {}, file) : cardOf({}, file, {})) {
        media.pairs.push_back({.pair = {card->second}});
    } else {
        media.notes.skipped.push_back(
            {Where::file(file.name), Skip::Kind::BadFile, {file.problem}});
    }
}

} // namespace

std::optional<Import> importDeck(const ImportSource& source, const ImportOptions& options,
                                 const DeckFolders& folders, const PictureProgress& progress,
                                 const Cancelled& cancelled) {
    useQtForLists();
    Import found = importSource(source, options, folders, progress, cancelled);
    if (cancelled) {
        return std::nullopt;
    }
    if (found.id.empty()) {
        found.id = idOfPairs(found.deck().pairs);
    }
    if (found.title.empty()) {
        found.title = DraftWords::untitled();
    }
    return found;
}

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
    useQtForLists();
    Import media{.staging = staging};
    SoundImporter sounds(media.staging);
    QStringList pictures;
    for (const QString& path : std::get<QStringList>(source)) {
        if (!hasSoundSuffix(path)) {
            pictures.append(path);
        } else if (!cancelled) {
            addMedia(media, sounds.prepare(path), true);
        }
    }
    for (const PreparedPicture& picture :
         preparePictures(pictures, media.staging.make(), progress, cancelled)) {
        addMedia(media, preparedFileOf(picture), false);
    }
    return media;
}

Import importRecording(const QString& path, const Staging& staging) {
    Import media{.staging = staging};
    const QFileInfo prepared(prepareSound(path, media.staging.make()));
    const SideParts parts{.sound = prepared.fileName().toStdString()};
    media.pairs.push_back({.pair = {parts.side(plainText).value()}});
    return media;
}

} // namespace cardmatch
