#include "find_pictures.h"

#include "decoder.h"
#include "prepare_sound.h"

#include <QDir>
#include <QLocale>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace cardmatch {
namespace {

/// A number becomes "0", its length and its digits, so that longer numbers come later.
QString naturalKey(const QString& name) {
    const QString plain = name.toCaseFolded().normalized(QString::NormalizationForm_D);
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    QString key;
    for (const auto* next = plain.begin(); next != plain.end();) {
        if (isDigit(*next)) {
            const auto* end = std::find_if_not(next, plain.end(), isDigit);
            const auto* first = std::find_if(next, end, [](QChar digit) { return digit != u'0'; });
            key.append(u'0').append(QChar(static_cast<int>(end - first)));
            key.append(QStringView(first, end));
            next = end;
        } else {
            // "cat.jpg" belongs before "cat 2.jpg".
            key.append(*next == u'.' ? QChar(1) : *next);
            ++next;
        }
    }
    return key;
}

/// Puts "cat 2" before "Cat 10". Unlike QCollator it does not depend on the locale or on ICU.
void sortNaturally(QStringList& names) {
    std::vector<std::pair<QString, QString>> keyed;
    keyed.reserve(names.size());
    for (const QString& name : std::as_const(names)) {
        keyed.emplace_back(naturalKey(name), name);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, names.begin(), [](const auto& entry) { return entry.second; });
}

bool isHiddenOrSystem(const QString& name) {
    static const QStringList systemNames{"thumbs.db",  "ehthumbs.db", "desktop.ini",
                                         "picasa.ini", "icon\r",      "@eadir",
                                         "@recycle",   "#recycle",    "$recycle.bin",
                                         "__macosx",   "lost+found",  "system volume information"};
    return name.startsWith('.') || systemNames.contains(name.toLower());
}

class PictureSearch {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PictureSearch)

public:
    explicit PictureSearch(const Cancelled& cancelled) : cancelled_(cancelled) {}

    void addChoice(const QFileInfo& choice) {
        choiceName_ = choice.fileName();
        if (choice.isDir()) {
            addFolder(choice, {});
        } else if (!isHiddenOrSystem(choiceName_)) {
            addFile(choice, choiceName_);
        }
    }

    [[nodiscard]] const FoundPictures& found() const { return found_; }

private:
    /// `prefix` leads from the chosen folder to this one, and is empty or ends in a slash.
    void addFolder(const QFileInfo& folder, const QString& prefix) {
        const QString realPath = folder.canonicalFilePath();
        if (visited_.contains(realPath)) {
            return;
        }
        visited_.insert(realPath);
        for (const QString& name : namesIn(folder, prefix)) {
            if (cancelled_) {
                return;
            }
            const QFileInfo entry(QDir(folder.filePath()), name);
            if (entry.isDir()) {
                addFolder(entry, prefix + name + '/');
            } else {
                addFile(entry, prefix + name);
            }
        }
    }

    // Not QDir, which passes over unreadable folders and names that are not UTF-8 in silence.
    QStringList namesIn(const QFileInfo& folder, const QString& prefix) {
        QStringList names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(
                 QFile::encodeName(folder.filePath()).toStdString(), error);
             !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
            const auto bytes = QByteArray::fromStdString(entry->path().filename().string());
            const QString name = QFile::decodeName(bytes);
            if (isHiddenOrSystem(name)) {
                continue;
            }
            if (QFile::encodeName(name) == bytes) {
                names.append(name);
            } else {
                skip(prefix + name, PictureProblem::BadName);
            }
        }
        if (error) {
            skip(prefix.isEmpty() ? choiceName_ : prefix, PictureProblem::Unreadable);
        }
        sortNaturally(names);
        return names;
    }

    void addFile(const QFileInfo& file, const QString& where) {
        if (!file.exists()) {
            skip(where, PictureProblem::Missing);
        } else if (hasCameraRawSuffix(file.fileName())) {
            skip(where, PictureProblem::CameraRaw);
        } else if (file.isFile() && hasSoundSuffix(file.fileName())) {
            requireRoomForOthers();
            found_.sounds.append(file.filePath());
        } else if (!looksLikePicture(file.filePath())) {
            skip(where, file.isReadable() ? PictureProblem::NoPicture : PictureProblem::Unreadable);
        } else if (found_.files.size() < mostPictures) {
            found_.files.append(file.filePath());
        } else {
            throw FileError(tr("%1 goes past the limit of %2 pictures. Choose fewer.")
                                .arg(choiceName_, QLocale().toString(mostPictures)));
        }
    }

    void requireRoomForOthers() const {
        if (std::ssize(found_.skipped) + found_.sounds.size() == mostSkippedFiles) {
            throw FileError(tr("%1 holds more than %2 files that are not pictures. Choose a "
                               "smaller folder.")
                                .arg(choiceName_, QLocale().toString(mostSkippedFiles)));
        }
    }

    void skip(const QString& where, PictureProblem problem) {
        requireRoomForOthers();
        found_.skipped.push_back({where, reasonFor(problem)});
    }

    const Cancelled& cancelled_;
    QString choiceName_;
    QSet<QString> visited_;
    FoundPictures found_;
};

} // namespace

FoundPictures findPictures(const QStringList& filesAndFolders, const Cancelled& cancelled) {
    QStringList paths;
    for (const QString& path : filesAndFolders) {
        if (!path.isEmpty()) {
            paths.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        }
    }
    paths.removeDuplicates();
    sortNaturally(paths);

    PictureSearch search(cancelled);
    for (const QString& path : std::as_const(paths)) {
        if (!cancelled) {
            search.addChoice(QFileInfo(path));
        }
    }
    return search.found();
}

bool looksLikePicture(const QString& path) {
    if (!QFileInfo(path).isFile()) { // Opening a named pipe would wait for ever.
        return false;
    }
    QFile file(path);
    return hasPictureSuffix(path) ||
           (file.open(QIODevice::ReadOnly) && pictureFormatOf(file.peek(sniffedBytes)));
}

} // namespace cardmatch
