#include "file_import.h"

#include "find_pictures.h"
#include "import_media.h"
#include "list_words.h"
#include "sides.h"

#include <QDir>
#include <QSet>

#include <map>

namespace cardmatch {
namespace {

class FileImport {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Importer)

public:
    FileImport(const QDir& base, const ImportOptions& options)
        : base_(base), options_(options),
          import_{{.title = titleOfPath(base.path()).toStdString()}, options.staging} {}

    Import read(FoundPictures found, const PictureProgress& progress, const Cancelled& cancelled) {
        for (const auto& [where, reason] : found.skipped) {
            skip(where, reason);
        }
        const std::vector<PreparedPicture> pictures =
            preparePictures(found.files, import_.staging.make(),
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
        doubtLostFiles(lost_, import_.notes);
        return std::move(import_);
    }

private:
    void addPicture(const PreparedPicture& picture, const QString& original) {
        const QString where = base_.relativeFilePath(picture.source);
        const QString stem = NeighbourFinder::stemOf(picture.source);
        pictureStems_.insert(stem);
        if (picture.file.isEmpty()) {
            skip(where, picture.problem);
            return;
        }
        if (!original.isEmpty()) {
            skipCopy(where, base_.relativeFilePath(original));
            return;
        }
        const QString path = neighbours_.soundBeside(picture.source);
        const PreparedFile sound = path.isEmpty() ? PreparedFile() : sounds_.prepare(path);
        soundOfStem_.insert(stem, QFileInfo(path).fileName());
        if (!sound.problem.empty()) {
            lost_.push_back(badFile(
                where, QString::fromStdString(ListWords::skip(
                           {Where::file(sound.name), Skip::Kind::BadFile, {sound.problem}}))));
        }
        if (const auto side = cardOf({}, preparedFileOf(picture), sound)) {
            import_.pairs.push_back(pairOfFile(*side, where.toStdString(), options_.captions));
        }
    }

    void addSound(const QString& path) {
        const QString where = base_.relativeFilePath(path);
        if (const QString stem = NeighbourFinder::stemOf(path); pictureStems_.contains(stem)) {
            if (soundOfStem_.value(stem) != QFileInfo(path).fileName()) {
                skip(where, tr("the picture of this name was skipped, or has another sound"));
            }
            return;
        }
        const PreparedFile sound = sounds_.prepare(path);
        const auto side = cardOf({}, {}, sound);
        if (!side) {
            skip(where, QString::fromStdString(sound.problem));
        } else if (const auto [first, isNew] = firstWithSound_.try_emplace(sound.prepared, where);
                   !isNew) {
            skipCopy(where, first->second);
        } else {
            import_.pairs.push_back(pairOfFile(*side, where.toStdString(), options_.captions));
        }
    }

    void skip(const QString& where, const QString& reason) {
        import_.notes.skipped.push_back(badFile(where, reason));
    }

    void skipCopy(const QString& where, const QString& original) {
        skip(where, tr("an exact copy of %1").arg(original));
    }

    QDir base_;
    const ImportOptions& options_;
    Import import_;
    SoundImporter sounds_{import_.staging};
    NeighbourFinder neighbours_;
    QSet<QString> pictureStems_;
    QHash<QString, QString> soundOfStem_;
    std::map<std::string, QString> firstWithSound_;
    std::vector<Skip> lost_;
};

} // namespace

Import importFiles(const QStringList& paths, const ImportOptions& options,
                   const PictureProgress& progress, const Cancelled& cancelled) {
    const QFileInfo first(paths.value(0));
    const bool isOneFolder = paths.size() == 1 && first.isDir();
    return FileImport(isOneFolder ? first.absoluteFilePath() : first.absolutePath(), options)
        .read(findPictures(paths, cancelled), progress, cancelled);
}

Import importImage(const QImage& image, const ImportOptions& options) {
    Import found{.staging = options.staging};
    const QString name = FileImport::tr("Pasted picture");
    const Side side = pictureSide(preparePicture(image, found.staging.make()), name);
    found.pairs.push_back(
        pairOfFile({{side.text, {side.text}}, side}, side.text, options.captions));
    return found;
}

QString titleOfPath(const QString& path) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (file.isDir() ? file.fileName() : file.completeBaseName())
        .replace('_', ' ')
        .simplified();
}

} // namespace cardmatch
