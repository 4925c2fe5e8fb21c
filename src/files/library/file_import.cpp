#include "file_import.h"

#include "find_pictures.h"
#include "import_media.h"
#include "sides.h"

#include <QDir>
#include <QSet>

#include <map>

namespace cardmatch {
namespace {

/// Twins are the same in every way, so both have the sound. A caption has none.
DraftPair pairOfFile(const DraftSide& side, const QString& where, const ImportOptions& options) {
    const QString caption = QString::fromStdString(side.side.text);
    const bool isCaptioned = options.captions && !caption.isEmpty();
    return draftPairOf(side, isCaptioned ? DraftSide{textSide(caption), caption} : side, where);
}

class FileImport {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Importer)

public:
    FileImport(const QDir& base, const ImportOptions& options)
        : base_(base), options_(options),
          draft_{.title = titleOfPath(base.path()), .staging = options.staging} {}

    Draft read(FoundPictures found, const PictureProgress& progress, const Cancelled& cancelled) {
        draft_.skipped = std::move(found.skipped);
        const std::vector<PreparedPicture> pictures =
            preparePictures(found.files, draft_.staging.make(),
                            progressBefore(found.sounds.size(), progress), cancelled);
        for (const PreparedPicture& picture : pictures) {
            if (!cancelled) {
                addPicture(picture, picture.copyOf ? pictures[*picture.copyOf].source : QString());
            }
        }
        auto done = static_cast<int>(found.files.size());
        const int total = done + static_cast<int>(found.sounds.size());
        for (const QString& path : std::as_const(found.sounds)) {
            if (cancelled) {
                return {};
            }
            addSound(path);
            if (progress) {
                progress(++done, total);
            }
        }
        if (!lost_.empty()) {
            draft_.doubts.append(lostFilesDoubt(lost_));
        }
        return std::move(draft_);
    }

private:
    void addPicture(const PreparedPicture& picture, const QString& original) {
        const QString where = base_.relativeFilePath(picture.source);
        const QString stem = NeighbourFinder::stemOf(picture.source);
        pictureStems_.insert(stem);
        if (picture.file.isEmpty()) {
            draft_.skipped.push_back({where, picture.problem});
            return;
        }
        if (!original.isEmpty()) {
            skipCopy(where, base_.relativeFilePath(original));
            return;
        }
        const QString path = neighbours_.soundBeside(picture.source);
        const ImportedFile sound = path.isEmpty() ? ImportedFile() : sounds_.prepare(path);
        soundOfStem_.insert(stem, sound.name);
        if (!sound.problem.isEmpty()) {
            lost_.push_back({where, tr("%1: %2").arg(sound.name, sound.problem)});
        }
        if (const auto side = DraftSide::of({}, ImportedFile::of(picture), sound)) {
            draft_.pairs.push_back(pairOfFile(*side, where, options_));
        }
    }

    void addSound(const QString& path) {
        const QString where = base_.relativeFilePath(path);
        if (const QString stem = NeighbourFinder::stemOf(path); pictureStems_.contains(stem)) {
            if (soundOfStem_.value(stem) != QFileInfo(path).fileName()) {
                draft_.skipped.push_back(
                    {where, tr("the picture of this name was skipped, or has another sound")});
            }
            return;
        }
        const ImportedFile sound = sounds_.prepare(path);
        const std::optional<DraftSide> side = DraftSide::of({}, {}, sound);
        if (!side) {
            draft_.skipped.push_back({where, sound.problem});
        } else if (const auto [first, isNew] = firstWithSound_.try_emplace(sound.prepared, where);
                   !isNew) {
            skipCopy(where, first->second);
        } else {
            draft_.pairs.push_back(pairOfFile(*side, where, options_));
        }
    }

    void skipCopy(const QString& where, const QString& original) {
        draft_.skipped.push_back({where, tr("an exact copy of %1").arg(original)});
    }

    QDir base_;
    const ImportOptions& options_;
    Draft draft_;
    SoundImporter sounds_{draft_.staging};
    NeighbourFinder neighbours_;
    QSet<QString> pictureStems_;
    QHash<QString, QString> soundOfStem_;
    std::map<std::string, QString> firstWithSound_;
    std::vector<Skipped> lost_;
};

} // namespace

Draft draftOfFiles(const QStringList& paths, const ImportOptions& options,
                   const PictureProgress& progress, const Cancelled& cancelled) {
    const QFileInfo first(paths.value(0));
    const bool isOneFolder = paths.size() == 1 && first.isDir();
    return FileImport(isOneFolder ? first.absoluteFilePath() : first.absolutePath(), options)
        .read(findPictures(paths, cancelled), progress, cancelled);
}

Draft draftOfImage(const QImage& image, const ImportOptions& options) {
    Draft draft{.staging = options.staging};
    const QString name = FileImport::tr("Pasted picture");
    const Side side = pictureSide(preparePicture(image, draft.staging.make()), name);
    draft.pairs.push_back(pairOfFile({side, name, {.picture = name}}, name, options));
    return draft;
}

QString titleOfPath(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (file.isDir() ? file.fileName() : file.completeBaseName())
        .replace('_', ' ')
        .simplified();
}

} // namespace cardmatch
