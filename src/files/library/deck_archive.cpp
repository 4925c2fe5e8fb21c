#include "deck_archive.h"

#include "media_importer.h"
#include "sharing_words.h"
#include "sides.h"

#include <QDir>

namespace cardmatch {
namespace {

QString entryOf(const QString& name) {
    return QString::fromStdString(deck_file::entryOf(name.toStdString()));
}

[[noreturn]] void refuse(deck_file::Opened::Error error, const QString& name) {
    throw FileError(QString::fromStdString(SharingWords::deckFile(error, name.toStdString())));
}

/// Gives each file the name that it has from now on.
struct DeckUnpacker {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckUnpacker)

public:
    const QFileInfo file;
    MediaImporter& importer;
    ZipReader zip{file.filePath()};
    qint64 bytesLeft = deck_file::mostUnpackedBytes(file.size());

    /// One that is neither shipped nor prepared goes the way of any original, so that no stranger's
    /// SVG is stored and no two share a name.
    QString picture(const QString& name, const QDir& shipped) try {
        requireUsable(zip.contains(entryOf(name)), tr("it is missing"));
        const QByteArray bytes = read(name, mostPreparedBytes);
        if (QFile own(shipped.filePath(name));
            openPlainFile(own) && own.readAll().simplified() == bytes.simplified()) {
            return name;
        }
        const bool isPrepared = isPreparedPictureName(name);
        requireUsable(!isPrepared || isPreparedPicture(bytes), tr("it is damaged or too large"));
        const QString path = importer.staging.make() + '/' + name;
        writeAtomically(path, bytes);
        if (isPrepared) {
            return name;
        }
        const PreparedPicture prepared = preparePictures({path}, importer.staging.path()).front();
        QFile::remove(path);
        requireUsable(prepared.problem.isEmpty(), prepared.problem);
        return prepared.file;
    } catch (const UnusableFile& unusable) {
        throw FileError(tr("%1 cannot be opened because of its picture %2: %3. Export it again.")
                            .arg(file.fileName(), name, unusable.message()));
    }

    QString sound(const QString& name) try {
        if (!zip.contains(entryOf(name))) {
            throw UnusableSound(name, tr("it is missing"));
        }
        const QByteArray bytes = importer.allowance.take(
            name, [this](const QString& wanted) { return read(wanted, mostBytesOfSound); });
        return prepareSoundBytes(bytes, name, importer.staging.make(), true);
    } catch (const UnusableSound& unusable) {
        throw FileError(tr("%1 cannot be opened because of its sound %2: %3.")
                            .arg(file.fileName(), name, unusable.reason()));
    }

    QByteArray read(const QString& name, qsizetype limit) {
        QByteArray bytes = zip.read(entryOf(name), limit);
        if (bytesLeft -= bytes.size(); bytesLeft < 0) {
            throw FileError(
                QString::fromStdString(SharingWords::swollenFile(file.fileName().toStdString())));
        }
        return bytes;
    }
};

} // namespace

void exportDeck(const Deck& deck, const QString& path, const DeckFolders& folders,
                const QString& staging) {
    const QFileInfo target(path);
    if (!path.endsWith(deckFileSuffix, Qt::CaseInsensitive)) {
        throw FileError(
            DeckFolders::tr("The name of a deck file must end in %1, unlike %2. To make a "
                            "web page, share the deck instead.")
                .arg(deckFileSuffix, target.fileName()));
    }
    const std::optional<std::string> text = deck_file::write(deck);
    if (!text) {
        refuse(deck_file::Opened::Error::TooLarge, target.fileName());
    }
    ZipWriter zip(path);
    zip.add(deck_file::deckEntry, QByteArray::fromStdString(*text), true);
    for (const QString& name : picturesOf(deck.pairs)) {
        zip.add(entryOf(name), folders.readMedia(name, staging), false);
    }
    SoundAllowance allowance;
    const auto readSound = [&](const QString& name) {
        return folders.readSoundToShare(name, staging);
    };
    for (const QString& name : soundsOf(deck.pairs)) {
        zip.add(entryOf(name), allowance.take(name, readSound), false);
    }
    zip.finish();
}

bool isDeckArchive(const QString& path) {
    QFile file(path);
    return openPlainFile(file) &&
           (path.endsWith(deckFileSuffix, Qt::CaseInsensitive) ||
            (file.peek(4) == "PK\3\4" && ZipReader(path).contains(deck_file::deckEntry)));
}

Reading unpackDeck(const QString& path, const DeckFolders& folders, MediaImporter& importer) {
    DeckUnpacker unpacker{QFileInfo(path), importer};
    auto [deck, error] = deck_file::read(
        unpacker.zip.read(deck_file::deckEntry, deck_file::mostTextBytes).toStdString(), plainText);
    if (error != deck_file::Opened::Error::None) {
        refuse(error, unpacker.file.fileName());
    }
    const QStringList names = filesOf(deck.pairs);
    importer.total = names.size();
    std::map<std::string, std::string> unpacked;
    for (const QString& name : names) {
        unpacked[name.toStdString()] = composedName(
            hasSoundSuffix(name) ? unpacker.sound(name)
                                 : unpacker.picture(name, folders.shipped + "/pictures"));
        importer.advance(1);
    }
    Reading reading = Reading::of(deck);
    deck = deck_file::withFilesRenamed(std::move(deck), unpacked, plainText);
    for (std::size_t index = 0; index < deck.pairs.size(); ++index) {
        reading.pairs[index].pair = std::move(deck.pairs[index]);
    }
    return reading;
}

} // namespace cardmatch
