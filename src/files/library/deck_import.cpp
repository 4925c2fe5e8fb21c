#include "deck_import.h"

#include "deck_archive.h"
#include "find_pictures.h"
#include "list_draft.h"
#include "prepare_pictures.h"
#include "sides.h"

#include <QDir>

namespace cardmatch {
namespace {

QString titleOfPath(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (file.isDir() ? file.fileName() : file.completeBaseName())
        .replace('_', ' ')
        .simplified();
}

/// Makes a draft of each kind of source.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Importer)

public:
    const ImportOptions& options;
    const DeckFolders& folders;
    const PictureProgress& progress;
    const Cancelled& cancelled;

    Draft operator()(const QStringList& paths) const {
        if (paths.size() != 1) {
            return ofPictures(paths);
        }
        const QString& path = paths.first();
        if (QFileInfo(path).isDir() || looksLikePicture(path)) {
            return ofPictures(paths);
        }
        if (isDeckArchive(path)) {
            return unpackDeck(path, options.staging, folders, progress, cancelled);
        }
        Draft draft = draftOfList(readWordList(path, options.list), QFileInfo(path).absolutePath(),
                                  options.staging, progress, cancelled);
        draft.title = titleOfPath(path);
        return draft;
    }

    Draft operator()(const PastedText& pasted) const {
        return draftOfList(readPastedList(pasted.text, options.list), {}, options.staging, progress,
                           cancelled);
    }

    Draft operator()(const QImage& image) const {
        Draft draft{.staging = options.staging};
        const QString name = tr("Pasted picture");
        const Side side = pictureSide(preparePicture(image, draft.staging.make()), name);
        draft.pairs.push_back(pairOfPicture(side, name, name));
        return draft;
    }

private:
    [[nodiscard]] Draft ofPictures(const QStringList& paths) const {
        FoundPictures found = findPictures(paths, cancelled);
        const QFileInfo first(paths.value(0));
        const bool isOneFolder = paths.size() == 1 && first.isDir();
        const QDir base(isOneFolder ? first.absoluteFilePath() : first.absolutePath());
        Draft draft{.title = titleOfPath(base.path()),
                    .skipped = std::move(found.skipped),
                    .staging = options.staging};
        const std::vector<PreparedPicture> pictures =
            preparePictures(found.files, draft.staging.make(), progress, cancelled);
        for (const PreparedPicture& picture : pictures) {
            const QString where = base.relativeFilePath(picture.source);
            if (picture.file.isEmpty()) {
                draft.skipped.push_back({where, picture.problem});
            } else if (picture.copyOf) {
                const QString original = base.relativeFilePath(pictures[*picture.copyOf].source);
                draft.skipped.push_back({where, tr("an exact copy of %1").arg(original)});
            } else {
                const Side side = pictureSide(picture.file, captionOf(picture.source));
                draft.pairs.push_back(pairOfPicture(side, QFileInfo(where).fileName(), where));
            }
        }
        return draft;
    }

    [[nodiscard]] DraftPair pairOfPicture(const Side& picture, const QString& fileName,
                                          const QString& where) const {
        const QString caption = QString::fromStdString(picture.text);
        return options.captions ? DraftPair{{picture, textSide(caption)}, fileName, caption, where}
                                : DraftPair{{picture, picture}, fileName, fileName, where};
    }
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
