#include "deck_import.h"

#include "deck_archive.h"
#include "find_pictures.h"
#include "picture_format.h"
#include "sides.h"

#include <QDir>
#include <QHash>
#include <QLocale>
#include <QTemporaryDir>

#include <algorithm>

namespace cardmatch {
namespace {

/// A bare ".png" is a word, and so is a web address.
bool namesPicture(const QString& cell) {
    return cell.lastIndexOf('.') > 0 && !cell.contains('\n') && !cell.contains("://") &&
           hasPictureSuffix(cell);
}

/// One cell as a side, or why it cannot be one.
struct CellReading {
    Side side;
    QString source;
    QString problem;

    /// Equal only for the very same text or picture.
    [[nodiscard]] QString identity() const {
        return side.hasPicture() ? QString::fromStdString(side.likeness) : "text " + source;
    }
};

/// The pictures that the cells of one list name.
class ListPictures {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ListPictures)

public:
    /// They are in or under `folder`, unless the list has a reader for its own.
    ListPictures(const QString& folder, PictureReader readPicture)
        : folder_(folder), readPicture_(std::move(readPicture)) {}

    void prepare(const std::vector<WordRow>& rows, Staging& staging,
                 const PictureProgress& progress, const Cancelled& cancelled) {
        QStringList cells;
        QStringList files;
        for (const WordRow& row : rows) {
            for (const QString& cell : {row.first, row.second}) {
                if (!namesPicture(cell) || readings_.contains(cell)) {
                    continue;
                }
                const QString file = readPicture_ ? unpack(cell, staging) : fileNamedBy(cell);
                readings_[cell].problem = problemWith(file);
                if (cancelled) {
                    return;
                }
                if (readings_[cell].problem.isEmpty()) {
                    cells.append(cell);
                    files.append(file);
                }
            }
        }
        if (files.isEmpty()) {
            return;
        }
        const auto pictures = preparePictures(files, staging.make(), progress, cancelled);
        for (qsizetype index = 0; index < std::ssize(pictures); ++index) {
            const PreparedPicture& picture = pictures[index];
            readings_[cells[index]] = {pictureSide(picture.file, captionOf(picture.source)),
                                       QFileInfo(picture.source).fileName(), picture.problem};
        }
    }

    [[nodiscard]] CellReading read(const QString& cell) const {
        const auto found = readings_.constFind(cell);
        if (found == readings_.cend()) {
            return {textSide(cell), cell};
        }
        return found->problem.isEmpty()
                   ? *found
                   : CellReading{.problem = tr("%1: %2").arg(cell, found->problem)};
    }

private:
    /// Gives the path of a copy, or nothing if the list lacks the picture. Of the name that the
    /// list gives, only the last part is used, so that it cannot lead anywhere.
    QString unpack(const QString& cell, Staging& staging) {
        constexpr qint64 mostBytes = 500'000'000;
        constexpr qsizetype longestName = 60;
        const QByteArray bytes = readPicture_(cell);
        if (bytes.isEmpty()) {
            return {};
        }
        unpackedBytes_ += bytes.size();
        if (++unpackedFiles_ > mostPictures || unpackedBytes_ > mostBytes) {
            throw FileError(
                tr("The list holds more than %1 pictures, or %2 MB of them. Split it "
                   "into smaller lists.")
                    .arg(QLocale().toString(mostPictures), QString::number(mostBytes / 1'000'000)));
        }
        if (!unpacked_) {
            unpacked_.emplace(staging.make() + "/originals-XXXXXX");
        }
        const QDir own(unpacked_->filePath(QString::number(unpackedFiles_)));
        QFile copy(own.filePath(QFileInfo(cell).fileName().right(longestName)));
        if (!unpacked_->isValid() || !own.mkpath(".") || !copy.open(QIODevice::WriteOnly) ||
            copy.write(bytes) != bytes.size() || !copy.flush()) {
            throw FileError(tr("The pictures could not be unpacked into %1 (%2).")
                                .arg(QDir::tempPath(), copy.errorString()));
        }
        return copy.fileName();
    }

    /// Forgives backslashes and letter case, as the computer that the list came from may have.
    QString fileNamedBy(QString cell) {
        const QFileInfo file(folder_, cell.replace('\\', '/'));
        if (file.exists()) {
            return file.filePath();
        }
        const auto folded = [](const QString& name) {
            return name.toCaseFolded().normalized(QString::NormalizationForm_C);
        };
        const QString parent = file.absoluteDir().canonicalPath();
        if (!parent.isEmpty() && !neighbours_.contains(parent)) {
            QHash<QString, QString>& paths = neighbours_[parent];
            for (const QFileInfo& entry : QDir(parent).entryInfoList(QDir::Files)) {
                paths.insert(folded(entry.fileName()), entry.filePath());
            }
        }
        return neighbours_.value(parent).value(folded(file.fileName()));
    }

    /// A list from someone else must not be able to pull in the user's other pictures.
    [[nodiscard]] QString problemWith(const QString& file) const {
        if (readPicture_) {
            return file.isEmpty() ? tr("the file does not hold this picture") : QString();
        }
        if (file.isEmpty()) {
            return tr("there is no such picture beside the list");
        }
        const QString way = QDir(realFolder_).relativeFilePath(QFileInfo(file).canonicalFilePath());
        return way.startsWith("../") ? tr("the picture is outside the list's folder") : QString();
    }

    QDir folder_;
    QString realFolder_ = folder_.canonicalPath();
    PictureReader readPicture_;
    std::optional<QTemporaryDir> unpacked_;
    int unpackedFiles_ = 0;
    qint64 unpackedBytes_ = 0;
    QHash<QString, CellReading> readings_;
    QHash<QString, QHash<QString, QString>> neighbours_; ///< By folder, and by folded name.
};

/// Turns rows into pairs, with no id yet. A cell may name a picture in or under `folder`,
/// which is empty for a pasted list. If it is cancelled, the result is not to be used.
Draft draftOfList(WordList list, const QString& folder, const Staging& staging,
                  const PictureProgress& progress, const Cancelled& cancelled) {
    Draft draft{.kind = Draft::Kind::WordList,
                .title = std::move(list.title),
                .skipped = std::move(list.skipped),
                .doubts = std::move(list.doubts),
                .used = std::move(list.used),
                .columnNames = std::move(list.columnNames),
                .encodingSample = std::move(list.encodingSample),
                .columnStarts = std::move(list.columnStarts),
                .sheetNames = std::move(list.sheetNames),
                .staging = staging};
    ListPictures pictures(folder, std::move(list.readPicture));
    if (!folder.isEmpty()) {
        pictures.prepare(list.rows, draft.staging, progress, cancelled);
    } else if (std::ranges::any_of(list.rows, [](const WordRow& row) {
                   return namesPicture(row.first) || namesPicture(row.second);
               })) {
        draft.doubts.append(Draft::tr("Some cells look like the names of pictures, and are taken "
                                      "as text. To use the pictures, save the list beside them "
                                      "and open that file."));
    }
    QHash<std::pair<QString, QString>, QString> firstSeen;
    for (const WordRow& row : list.rows) {
        CellReading first = pictures.read(row.first);
        CellReading second = pictures.read(row.second);
        const std::pair identity(first.identity(), second.identity());
        if (!first.problem.isEmpty() || !second.problem.isEmpty()) {
            draft.skipped.push_back(
                {row.where, first.problem.isEmpty() ? second.problem : first.problem});
        } else if (firstSeen.contains(identity)) {
            draft.skipped.push_back(
                {row.where, Draft::tr("the same pair as %1").arg(firstSeen.value(identity))});
        } else {
            firstSeen.insert(identity, row.where);
            draft.pairs.push_back({{std::move(first.side), std::move(second.side)},
                                   first.source,
                                   second.source,
                                   row.where});
        }
    }
    return draft;
}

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
        if (draft.title.isEmpty()) {
            draft.title = titleOfPath(path);
        }
        return draft;
    }

    Draft operator()(const PastedText& pasted) const {
        return draftOfList(readPastedList(pasted.text, options.list, pasted.html), {},
                           options.staging, progress, cancelled);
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
