#include "media_importer.h"

#include <QDir>

namespace cardmatch {
namespace {

QString foldedFileName(const QString& name) {
    return name.toCaseFolded().normalized(QString::NormalizationForm_C);
}

/// The first sound with some stem is also listed under that and a slash, which no name has.
QString listedBeside(const QFileInfo& file, const QString& name, auto& listings) {
    const QString folder = file.absoluteDir().canonicalPath();
    const bool isNew = !folder.isEmpty() && !listings.contains(folder);
    QHash<QString, QString>& paths = listings[folder];
    for (const QFileInfo& entry :
         isNew ? QDir(folder).entryInfoList(QDir::Files) : QFileInfoList()) {
        paths[foldedFileName(entry.fileName())] = entry.filePath();
        const QString stem = foldedFileName(entry.completeBaseName()) + '/';
        if (hasSoundSuffix(entry.fileName()) && !paths.contains(stem)) {
            paths[stem] = entry.filePath();
        }
    }
    return paths.value(foldedFileName(name));
}

} // namespace

void MediaImporter::advance(qsizetype files) {
    if (cancelled) {
        throw ImportCancelled();
    }
    done += files;
    if (progress && files > 0) {
        progress(static_cast<int>(done), static_cast<int>(total));
    }
}

std::vector<PreparedFile> MediaImporter::pictures(const QStringList& paths) {
    const auto count = [this](int, int) { advance(1); };
    std::vector<PreparedFile> files;
    for (const auto& [source, file, problem] :
         preparePictures(paths, paths.isEmpty() ? QString() : staging.make(), count, cancelled)) {
        files.push_back({composedName(source), composedName(file), problem.toStdString()});
    }
    advance(0);
    return files;
}

PreparedFile MediaImporter::sound(const QString& path, const MediaReader& read) {
    PreparedFile file{composedName(path)};
    try {
        const QByteArray bytes = allowance.take(path, read);
        file.prepared = composedName(prepareSoundBytes(bytes, path, staging.make()));
    } catch (const UnusableSound& unusable) {
        file.problem = unusable.reason().toStdString();
    }
    advance(1);
    return file;
}

QString MediaImporter::find(const QFileInfo& file) {
    return file.exists() ? file.filePath() : listedBeside(file, file.fileName(), listings);
}

QString MediaImporter::soundBeside(const QFileInfo& picture) {
    return listedBeside(picture, picture.completeBaseName() + '/', listings);
}

std::string composedName(const QString& path) {
    return QFileInfo(path).fileName().normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace cardmatch
