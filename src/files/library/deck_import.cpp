#include "deck_import.h"

#include "deck_archive.h"
#include "file_import.h"
#include "find_pictures.h"
#include "list_import.h"
#include "prepare_sound.h"
#include "sides.h"

namespace cardmatch {
namespace {

/// Makes a draft of each kind of source.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Importer)

public:
    const ImportOptions& options;
    const DeckFolders& folders;
    const PictureProgress& progress;
    const Cancelled& cancelled;

    Draft operator()(const QStringList& paths) const {
        const QString path = paths.value(0);
        if (paths.size() != 1 || QFileInfo(path).isDir() || looksLikePicture(path) ||
            (QFileInfo(path).isFile() && hasSoundSuffix(path))) {
            return draftOfFiles(paths, options, progress, cancelled);
        }
        if (isDeckArchive(path)) {
            return unpackDeck(path, options.staging, folders, progress, cancelled);
        }
        Draft draft = draftOfList(readWordList(path, options.list), QFileInfo(path).absolutePath(),
                                  options.staging, progress, cancelled);
        if (draft.title.isEmpty()) {
            draft.title = titleOfPath(path);
        }
        return draft;
    }

    Draft operator()(const PastedText& pasted) const {
        return draftOfList(readPastedList(pasted.text, options.list, pasted.html), {},
                           options.staging, progress, cancelled);
    }

    Draft operator()(const QImage& image) const { return draftOfImage(image, options); }
};

} // namespace

std::optional<Draft> importDeck(const ImportSource& source, const ImportOptions& options,
                                const DeckFolders& folders, const PictureProgress& progress,
                                const Cancelled& cancelled) {
    Draft draft = std::visit(Importer{options, folders, progress, cancelled}, source);
    if (cancelled) {
        return std::nullopt;
    }
    if (draft.id.empty()) {
        draft.id = idOfPairs(draft.deck().pairs);
    }
    if (draft.title.isEmpty()) {
        draft.title = Importer::tr("My deck");
    }
    return draft;
}

} // namespace cardmatch
