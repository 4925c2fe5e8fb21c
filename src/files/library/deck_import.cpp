#include "deck_import.h"

#include "deck_archive.h"
#include "draft_words.h"
#include "file_import.h"
#include "find_pictures.h"
#include "list_import.h"
#include "prepare_sound.h"
#include "sides.h"

namespace cardmatch {
namespace {

/// Reads each kind of source.
struct Importer {
    const ImportOptions& options;
    const DeckFolders& folders;
    const PictureProgress& progress;
    const Cancelled& cancelled;

    Import operator()(const QStringList& paths) const {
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

    Import operator()(const PastedText& pasted) const {
        return importList(readWordList(pasted, options.list), {}, options.staging, progress,
                          cancelled);
    }

    Import operator()(const QImage& image) const { return importImage(image, options); }
};

} // namespace

std::optional<Import> importDeck(const ImportSource& source, const ImportOptions& options,
                                 const DeckFolders& folders, const PictureProgress& progress,
                                 const Cancelled& cancelled) {
    useQtForLists();
    Import found = std::visit(Importer{options, folders, progress, cancelled}, source);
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

} // namespace cardmatch
