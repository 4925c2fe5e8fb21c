#include "list_sources.h"

#include <QLocale>

namespace cardmatch {

ListSources::ListSources(const QString& folder, MediaReader readMedia, Staging& staging)
    : folder_(folder), realFolder_(QDir(folder).canonicalPath()), readMedia_(std::move(readMedia)),
      staging_(staging) {}

ListSources::Found ListSources::findMedia(const QString& name, bool isNeeded) {
    constexpr qint64 mostBytes = 500'000'000;
    if (!isNeeded && (pictures_ >= mostPictures || unpackedBytes_ > mostBytes)) {
        return {.problem = tr("past the limit of %1 pictures or %2 MB in one deck")
                               .arg(QLocale().toString(mostPictures),
                                    QString::number(mostBytes / 1'000'000))};
    }
    Found found = readMedia_ ? unpackPicture(name)
                             : findInFolder(name, tr("there is no such picture beside the list"),
                                            tr("the picture is outside the list's folder"));
    pictures_ += found.problem.isEmpty() ? 1 : 0;
    if (isNeeded && readMedia_ && (pictures_ > mostPictures || unpackedBytes_ > mostBytes)) {
        throw FileError(
            tr("The list holds more than %1 pictures, or %2 MB of them. Split it "
               "into smaller lists.")
                .arg(QLocale().toString(mostPictures), QString::number(mostBytes / 1'000'000)));
    }
    return found;
}

QString ListSources::soundBeside(const QString& picture) {
    const QString path = readMedia_ ? QString() : findInFolder(picture, {}, {}).path;
    const QString sound = path.isEmpty() ? QString() : neighbours_.soundBeside(path);
    return sound.isEmpty() ? sound : realFolder_.relativeFilePath(sound);
}

ImportedFile ListSources::prepareSound(const QString& name) {
    if (readMedia_) {
        return sounds_.prepare(name, readMedia_)
            .value_or(ImportedFile{.problem = tr("the file does not hold this sound")});
    }
    const Found found = findInFolder(name, tr("there is no such sound beside the list"),
                                     tr("the sound is outside the list's folder"));
    return found.path.isEmpty() ? ImportedFile{.problem = found.problem}
                                : sounds_.prepare(found.path);
}

// A list from someone else must not be able to pull in the user's other files.
ListSources::Found ListSources::findInFolder(QString name, const QString& ifMissing,
                                             const QString& ifOutside) {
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

// Of the name that the list gives, only the last part is used, so that it cannot lead anywhere.
ListSources::Found ListSources::unpackPicture(const QString& name) {
    constexpr qsizetype longestName = 60;
    const QByteArray bytes = readMedia_(name);
    const QString fileName = QFileInfo(name).fileName().right(longestName);
    if (bytes.isEmpty() || fileName.count(u'.') == fileName.size()) {
        return {.problem = tr("the file does not hold this picture")};
    }
    unpackedBytes_ += bytes.size();
    if (!unpacked_) {
        unpacked_.emplace(staging_.make() + "/originals-XXXXXX");
    }
    const QDir own(unpacked_->filePath(QString::number(pictures_)));
    QFile copy(own.filePath(fileName));
    if (!unpacked_->isValid() || !own.mkpath(".") || !copy.open(QIODevice::WriteOnly) ||
        copy.write(bytes) != bytes.size() || !copy.flush()) {
        throw FileError(tr("The pictures could not be unpacked into %1 (%2).")
                            .arg(QDir::tempPath(), copy.errorString()));
    }
    return {copy.fileName()};
}

} // namespace cardmatch
