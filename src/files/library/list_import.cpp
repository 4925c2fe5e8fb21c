#include "import_media.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QLocale>
#include <QTemporaryDir>

namespace cardmatch {
namespace {

/// The part that a document shows. Empty if that cannot be cut out, since the whole must not be
/// used.
QByteArray croppedPicture(QByteArray bytes, const HeldPicture& held) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QImage whole = reader.read();
    constexpr double metersInInch = 0.0254;
    const QSizeF unit = held.isInInches
                            ? QSizeF(whole.dotsPerMeterX(), whole.dotsPerMeterY()) * metersInInch
                            : QSizeF(whole.size());
    const auto pixels = [&](int edge) {
        return qCeil(std::clamp(
            held.margins.at(edge) * (edge % 2 == 0 ? unit.width() : unit.height()), 0.0, 1e6));
    };
    const QRect shown = whole.rect() - QMargins(pixels(0), pixels(1), pixels(2), pixels(3));
    QBuffer cropped;
    if (shown.isValid()) {
        whole.copy(shown).save(&cropped, "png", 89); // The quickest that still compresses.
    }
    return cropped.data();
}

/// Finds and prepares the files that a list names: in its own file, or else in its folder. Every
/// failure that is not one file's own is a FileError.
class ListMedia {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ListPictures)

public:
    ListMedia(const WordList& list, const QString& folder, Staging& staging)
        : list_(list), folder_(folder), realFolder_(QDir(folder).canonicalPath()),
          staging_(staging) {}

    PreparedFiles prepare(const PictureProgress& progress, const Cancelled& cancelled) {
        // Pictures that sides cannot do without come first, in case there is no room for all.
        for (const bool isNeeded : {true, false}) {
            for (const ReadPair& pair : list_.pairs) {
                for (const ReadSide& side : pair.sides) {
                    if (!cancelled && needsPicture(side) == isNeeded) {
                        want(side.files, isNeeded);
                    }
                }
            }
        }
        const auto pictures =
            paths_.isEmpty()
                ? std::vector<PreparedPicture>()
                : preparePictures(paths_, staging_.make(),
                                  progressBefore(std::ssize(sounds_), progress), cancelled);
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            PreparedFile& file = files_[pictureNames_[index]];
            file = preparedFileOf(pictures[index], file.soundBeside);
        }
        for (std::size_t index = 0; index < sounds_.size() && !cancelled; ++index) {
            files_[sounds_[index]] = prepareSound(QString::fromStdString(sounds_[index]));
            if (progress) {
                progress(static_cast<int>(pictures.size() + index + 1),
                         static_cast<int>(pictures.size() + sounds_.size()));
            }
        }
        return std::move(files_);
    }

private:
    /// A file to be prepared, or why there is none.
    struct Found {
        QString path;
        QString problem;
    };

    void want(const SideFiles& names, bool isNeeded) {
        if (!names.picture.empty() && files_.try_emplace(names.picture).second) {
            const Found found = findPicture(names.picture, isNeeded);
            files_[names.picture].problem = found.problem.toStdString();
            if (found.problem.isEmpty()) {
                paths_.append(found.path);
                pictureNames_.push_back(names.picture);
                const QString beside = neighbours_.soundBeside(found.path);
                files_[names.picture].soundBeside =
                    beside.isEmpty() ? "" : realFolder_.relativeFilePath(beside).toStdString();
            }
        }
        const std::string sound = names.sound.empty() && !names.picture.empty()
                                      ? files_[names.picture].soundBeside
                                      : names.sound;
        if (!sound.empty() && files_.try_emplace(sound).second) {
            sounds_.push_back(sound);
        }
    }

    /// Past a deck's limits, a picture that a side can do without has a problem, and any other gets
    /// the list refused.
    Found findPicture(const std::string& name, bool isNeeded) {
        constexpr qint64 mostBytes = 500'000'000;
        if (paths_.size() >= mostPictures || unpackedBytes_ > mostBytes) {
            const QString pictures = QLocale().toString(mostPictures);
            const QString megabytes = QString::number(mostBytes / 1'000'000);
            if (isNeeded) {
                throw FileError(tr("The list holds more than %1 pictures, or %2 MB of them. Split "
                                   "it into smaller lists.")
                                    .arg(pictures, megabytes));
            }
            return {.problem = tr("past the limit of %1 pictures or %2 MB in one deck")
                                   .arg(pictures, megabytes)};
        }
        const HeldPicture held =
            list_.heldPictures.contains(name) ? list_.heldPictures.at(name) : HeldPicture{name};
        const bool isCropped = std::ranges::max(held.margins) > 0;
        QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(held.base64));
        if (list_.readMedia && bytes.isEmpty()) {
            bytes = list_.readMedia(QString::fromStdString(held.entry));
        } else if (bytes.isEmpty()) {
            Found found = findInFolder(QString::fromStdString(held.entry),
                                       tr("there is no such picture beside the list"),
                                       tr("the picture is outside the list's folder"));
            QFile file(found.path);
            if (!isCropped || !openPlainFile(file)) {
                return found;
            }
            bytes = file.read(limits::unpackedBytes.most);
        }
        if (bytes.isEmpty()) {
            return {.problem = tr("the file does not hold this picture")};
        }
        bytes = isCropped ? croppedPicture(bytes, held) : bytes;
        return bytes.isEmpty()
                   ? Found{.problem = tr("it is cropped, and that part cannot be cut out")}
                   : unpack(QString::fromStdString(name), bytes);
    }

    // Of the name that the list gives, only the last part is used, so that it cannot lead anywhere.
    Found unpack(const QString& name, const QByteArray& bytes) {
        constexpr qsizetype longestName = 60;
        const QString fileName = QFileInfo(name).fileName().right(longestName);
        if (fileName.count(u'.') == fileName.size()) {
            return {.problem = tr("the file does not hold this picture")};
        }
        unpackedBytes_ += bytes.size();
        if (!unpacked_) {
            unpacked_.emplace(staging_.make() + "/originals-XXXXXX");
        }
        const QDir own(unpacked_->filePath(QString::number(paths_.size())));
        QFile copy(own.filePath(fileName));
        if (!unpacked_->isValid() || !own.mkpath(".") || !copy.open(QIODevice::WriteOnly) ||
            copy.write(bytes) != bytes.size() || !copy.flush()) {
            throw FileError(tr("The pictures could not be unpacked into %1 (%2).")
                                .arg(QDir::tempPath(), copy.errorString()));
        }
        return {copy.fileName()};
    }

    PreparedFile prepareSound(const QString& name) {
        if (list_.readMedia) {
            return importer_.prepare(name, list_.readMedia)
                .value_or(
                    PreparedFile{.problem = tr("the file does not hold this sound").toStdString()});
        }
        const Found found = findInFolder(name, tr("there is no such sound beside the list"),
                                         tr("the sound is outside the list's folder"));
        return found.path.isEmpty() ? PreparedFile{.problem = found.problem.toStdString()}
                                    : importer_.prepare(found.path);
    }

    // A list from someone else must not be able to pull in the user's other files.
    Found findInFolder(QString name, const QString& ifMissing, const QString& ifOutside) {
        if (folder_.isEmpty()) {
            return {.problem = tr("a pasted list has no files; save it beside them and open it")};
        }
        const QString path = neighbours_.find(QFileInfo(QDir(folder_), name.replace('\\', '/')));
        if (path.isEmpty()) {
            return {.problem = ifMissing};
        }
        const QString way = realFolder_.relativeFilePath(QFileInfo(path).canonicalFilePath());
        return way.startsWith("../") ? Found{.problem = ifOutside} : Found{path};
    }

    const WordList& list_;
    QString folder_;
    QDir realFolder_;
    Staging& staging_;
    SoundImporter importer_{staging_};
    NeighbourFinder neighbours_;
    std::optional<QTemporaryDir> unpacked_;
    qint64 unpackedBytes_ = 0;
    PreparedFiles files_;
    QStringList paths_; ///< Of the pictures that exist.
    Texts pictureNames_;
    Texts sounds_;
};

} // namespace

Import importList(WordList list, const QString& folder, const Staging& staging,
                  const PictureProgress& progress, const Cancelled& cancelled) {
    Staging own = staging;
    findNamedFiles(list, !folder.isEmpty());
    makeCards(list, ListMedia(list, folder, own).prepare(progress, cancelled));
    list.heldPictures.clear();
    return {std::move(list), own};
}

} // namespace cardmatch
