#include "media_importer.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace cardmatch {
namespace {

/// The part that a document shows. Empty if that cannot be cut out, since the whole must not be
/// used.
QByteArray croppedPicture(const QImage& whole, const HeldPicture& held) {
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
    ListMedia(const WordList& list, const QString& folder, MediaImporter& importer)
        : list_(list), folder_(QFileInfo(folder).canonicalFilePath()), importer_(importer) {}

    PreparedFiles prepare() {
        // Pictures that sides cannot do without come first, in case there is no room for all.
        for (const bool isNeeded : {true, false}) {
            for (const ReadPair& pair : list_.pairs) {
                for (const ReadSide& side : pair.sides) {
                    if (needsPicture(side) == isNeeded) {
                        want(side.files, isNeeded);
                    }
                }
            }
        }
        importer_.total = paths_.size() + std::ssize(sounds_);
        auto wanted = pictures_.begin();
        for (const PreparedFile& picture : importer_.pictures(paths_)) {
            PreparedFile& file = **wanted++;
            file = {file.name, picture.prepared, picture.problem, file.soundBeside};
        }
        for (const std::string& name : sounds_) {
            files_[name] = prepareSound(QString::fromStdString(name));
        }
        return std::move(files_);
    }

private:
    void want(const SideFiles& names, bool isNeeded) {
        importer_.advance(0);
        const auto [entry, isNew] = files_.try_emplace(names.picture);
        PreparedFile& picture = entry->second;
        try {
            if (isNew && !names.picture.empty()) {
                requireRoom(isNeeded);
                paths_.append(findPicture(names.picture, picture));
                pictures_.push_back(&picture);
            }
        } catch (const UnusableFile& unusable) {
            picture.problem = unusable.what();
        }
        const std::string& sound = names.sound.empty() ? picture.soundBeside : names.sound;
        if (!sound.empty() && files_.try_emplace(sound).second) {
            sounds_.push_back(sound);
        }
    }

    /// Past a deck's limits, a picture that a side can do without has a problem, and any other gets
    /// the list refused.
    void requireRoom(bool isNeeded) const {
        constexpr qint64 mostBytes = 500'000'000;
        const bool hasRoom = paths_.size() < mostPictures && unpackedBytes_ <= mostBytes;
        const QString pictures = QLocale().toString(mostPictures);
        const QString megabytes = QString::number(mostBytes / 1'000'000);
        if (!hasRoom && isNeeded) {
            throw FileError(tr("The list holds more than %1 pictures, or %2 MB of them. Split it "
                               "into smaller lists.")
                                .arg(pictures, megabytes));
        }
        requireUsable(
            hasRoom,
            tr("past the limit of %1 pictures or %2 MB in one deck").arg(pictures, megabytes));
    }

    /// Returns the path to be prepared, and notes the picture's name and the sound beside it.
    QString findPicture(const std::string& name, PreparedFile& picture) {
        const HeldPicture held =
            list_.heldPictures.contains(name) ? list_.heldPictures.at(name) : HeldPicture{name};
        const bool isCropped = std::ranges::max(held.margins) > 0;
        QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(held.base64));
        if (list_.readMedia && bytes.isEmpty()) {
            bytes = list_.readMedia(QString::fromStdString(held.entry));
        } else if (bytes.isEmpty()) {
            QFile file(findInFolder(QString::fromStdString(held.entry),
                                    tr("there is no such picture beside the list"),
                                    tr("the picture is outside the list's folder")));
            if (!isCropped || !openPlainFile(file)) {
                const QString beside = importer_.soundBeside(QFileInfo(file));
                picture.name = composedName(file.fileName());
                picture.soundBeside =
                    beside.isEmpty() ? "" : QDir(folder_).relativeFilePath(beside).toStdString();
                return file.fileName();
            }
            bytes = file.read(limits::unpackedBytes.most);
        }
        requireUsable(!bytes.isEmpty(), tr("the file does not hold this picture"));
        bytes = isCropped ? croppedPicture(uprightImage(bytes), held) : bytes;
        requireUsable(!bytes.isEmpty(), tr("it is cropped, and that part cannot be cut out"));
        constexpr qsizetype longestName = 60;
        const QString ownName =
            QFileInfo(QString::fromStdString(name)).fileName().right(longestName);
        picture.name = composedName(ownName);
        return unpack(ownName, bytes);
    }

    QString unpack(const QString& name, const QByteArray& bytes) {
        unpackedBytes_ += bytes.size();
        if (!unpacked_) {
            unpacked_.emplace(importer_.staging.make() + "/originals-XXXXXX");
        }
        QFile copy(unpacked_->filePath(QString::number(paths_.size()) + '-' + name));
        if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes) != bytes.size() ||
            !copy.flush()) {
            throw FileError(tr("The pictures could not be unpacked into %1 (%2).")
                                .arg(QDir::tempPath(), copy.errorString()));
        }
        return copy.fileName();
    }

    PreparedFile prepareSound(const QString& name) try {
        const auto readHeld = [this](const QString& entry) {
            QByteArray bytes = list_.readMedia(entry);
            requireUsable(!bytes.isEmpty(), tr("the file does not hold this sound"));
            return bytes;
        };
        return list_.readMedia
                   ? importer_.sound(name, readHeld)
                   : importer_.sound(findInFolder(name,
                                                  tr("there is no such sound beside the list"),
                                                  tr("the sound is outside the list's folder")));
    } catch (const UnusableFile& unusable) {
        return {.problem = unusable.what()};
    }

    // A list from someone else must not be able to pull in the user's other files.
    QString findInFolder(QString name, const QString& ifMissing, const QString& ifOutside) {
        requireUsable(!folder_.isEmpty(),
                      tr("a pasted list has no files; save it beside them and open it"));
        const QFileInfo file(importer_.find(QFileInfo(QDir(folder_), name.replace('\\', '/'))));
        requireUsable(file.exists(), ifMissing);
        requireUsable(!QDir(folder_).relativeFilePath(file.canonicalFilePath()).startsWith("../"),
                      ifOutside);
        return file.filePath();
    }

    const WordList& list_;
    QString folder_;
    MediaImporter& importer_;
    std::optional<QTemporaryDir> unpacked_;
    qint64 unpackedBytes_ = 0;
    PreparedFiles files_;
    QStringList paths_;                   ///< Of the pictures that exist.
    std::vector<PreparedFile*> pictures_; ///< For each path, its place among the files.
    Texts sounds_;
};

} // namespace

Reading importList(WordList list, const QString& folder, MediaImporter& importer) {
    findNamedFiles(list, !folder.isEmpty());
    makeCards(list, ListMedia(list, folder, importer).prepare());
    list.heldPictures.clear();
    return std::move(static_cast<Reading&>(list));
}

} // namespace cardmatch
