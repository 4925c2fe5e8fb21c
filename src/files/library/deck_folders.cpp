#include "deck_folders.h"

#include "prepare_sound.h"
#include "store_folder.h"

#include <QFile>
#include <QStandardPaths>

namespace cardmatch {

DeckFolders DeckFolders::standard() {
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return {.library = Folders::standard().data + "/decks",
            .cache = caches + "/card-match/pictures"};
}

DeckFolders DeckFolders::under(const QString& root) {
    return {.library = Folders::under(root).data + "/decks", .cache = root + "/cache/pictures"};
}

QStringList DeckFolders::mediaFolders(const QString& staging) const {
    QStringList folders{pool(), cache, shipped + "/pictures"};
    if (!staging.isEmpty()) {
        folders.prepend(staging);
    }
    return folders;
}

QString DeckFolders::findMedia(const QString& name, const QString& staging) const {
    for (const QString& folder : mediaFolders(staging)) {
        if (const QString path = folder + '/' + name; QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QByteArray DeckFolders::readMedia(const QString& name, const QString& staging) const {
    QFile file(findMedia(name, staging));
    if (file.fileName().isEmpty()) {
        throw FileError(
            (hasSoundSuffix(name)
                 ? tr("The sound %1 is missing. Leave its pair out, or make the deck again.")
                 : tr("The picture %1 is missing. Leave its pair out, or make the deck again."))
                .arg(name));
    }
    QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw FileError(tr("%1 could not be read (%2).").arg(file.fileName(), file.errorString()));
    }
    return content;
}

QByteArray DeckFolders::readSoundToShare(const QString& name, const QString& staging) const {
    return cleanedSound(readMedia(name, staging), name);
}

} // namespace cardmatch
