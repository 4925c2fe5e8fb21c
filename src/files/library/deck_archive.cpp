#include "deck_archive.h"

#include "prepare_sound.h"
#include "sharing_words.h"
#include "sides.h"
#include "zip_file.h"

#include <QDir>

namespace cardmatch {
namespace {

QString entryOf(const QString& name) {
    return QString::fromStdString(deck_file::entryOf(name.toStdString()));
}

[[noreturn]] void refuse(deck_file::Opened::Error error, const QString& name) {
    throw FileError(QString::fromStdString(SharingWords::deckFile(error, name.toStdString())));
}

class DeckUnpacker {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckUnpacker)

public:
    explicit DeckUnpacker(const QString& path)
        : zip_(path), name_(QFileInfo(path).fileName()),
          bytesLeft_(deck_file::mostUnpackedBytes(QFileInfo(path).size())) {}

    Deck readDeck() {
        const QByteArray text = zip_.read(deck_file::deckEntry, deck_file::mostTextBytes);
        auto [deck, error] = deck_file::read(text.toStdString(), plainText);
        if (error != deck_file::Opened::Error::None) {
            refuse(error, name_);
        }
        return std::move(deck);
    }

    /// Returns the name that the picture has from now on. One that is neither shipped nor prepared
    /// goes the way of any original, so that no stranger's SVG is stored and no two share a name.
    QString unpackPicture(const QString& name, const QDir& shipped, Staging& staging) {
        if (!zip_.contains(entryOf(name))) {
            refusePicture(name, tr("it is missing"));
        }
        const QByteArray bytes = read(entryOf(name), mostPreparedBytes);
        if (QFile own(shipped.filePath(name));
            own.open(QIODevice::ReadOnly) && own.readAll().simplified() == bytes.simplified()) {
            return name;
        }
        const QString folder = staging.make();
        const bool isPrepared = isPreparedPictureName(name);
        if (isPrepared && !isPreparedPicture(bytes)) {
            refusePicture(name, tr("it is damaged or too large"));
        }
        const QString path = folder + '/' + name;
        writeAtomically(path, bytes);
        if (isPrepared) {
            return name;
        }
        const PreparedPicture picture = preparePictures({path}, folder).front();
        QFile::remove(path);
        if (picture.file.isEmpty()) {
            refusePicture(name, picture.problem);
        }
        return QFileInfo(picture.file).fileName();
    }

    /// Likewise.
    QString unpackSound(const QString& name, Staging& staging) {
        try {
            if (!zip_.contains(entryOf(name))) {
                throw UnusableSound(name, tr("it is missing"));
            }
            const QByteArray bytes = read(entryOf(name), mostBytesOfSound);
            sounds_.spend(bytes.size());
            if (sounds_.isExceeded()) {
                throw UnusableSound(name, SoundAllowance::reason());
            }
            return QFileInfo(prepareSharedSound(bytes, name, staging.make())).fileName();
        } catch (const UnusableSound& unusable) {
            throw FileError(tr("%1 cannot be opened because of its sound %2: %3.")
                                .arg(name_, name, unusable.reason()));
        }
    }

private:
    QByteArray read(const QString& entry, qsizetype limit) {
        QByteArray bytes = zip_.read(entry, limit);
        bytesLeft_ -= bytes.size();
        if (bytesLeft_ < 0) {
            throw FileError(QString::fromStdString(SharingWords::swollenFile(name_.toStdString())));
        }
        return bytes;
    }

    [[noreturn]] void refusePicture(const QString& picture, const QString& reason) const {
        throw FileError(tr("%1 cannot be opened because of its picture %2: %3. Export it again.")
                            .arg(name_, picture, reason));
    }

    ZipReader zip_;
    QString name_;
    qint64 bytesLeft_;
    SoundAllowance sounds_;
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
    for (const QString& name : soundsOf(deck.pairs)) {
        const QByteArray bytes = folders.readSoundToShare(name, staging);
        allowance.spend(bytes.size());
        if (allowance.isExceeded()) {
            throw UnusableSound(name, SoundAllowance::reason());
        }
        zip.add(entryOf(name), bytes, false);
    }
    zip.finish();
}

bool isDeckArchive(const QString& path) {
    QFile file(path);
    if (!openPlainFile(file)) {
        return false;
    }
    return path.endsWith(deckFileSuffix, Qt::CaseInsensitive) ||
           (file.peek(4) == "PK\3\4" && ZipReader(path).contains(deck_file::deckEntry));
}

Import unpackDeck(const QString& path, Staging staging, const DeckFolders& folders,
                  const PictureProgress& progress, const Cancelled& cancelled) {
    DeckUnpacker unpacker(path);
    Deck deck = unpacker.readDeck();
    const QStringList names = filesOf(deck.pairs);
    const QDir shipped(folders.shipped + "/pictures");
    std::map<std::string, std::string> unpacked;
    for (const QString& name : names) {
        if (cancelled) {
            return {};
        }
        const QString stored = hasSoundSuffix(name)
                                   ? unpacker.unpackSound(name, staging)
                                   : unpacker.unpackPicture(name, shipped, staging);
        unpacked[name.toStdString()] = stored.toStdString();
        if (progress) {
            progress(static_cast<int>(unpacked.size()), static_cast<int>(names.size()));
        }
    }
    Reading reading = Reading::of(deck);
    deck = deck_file::withFilesRenamed(std::move(deck), unpacked, plainText);
    for (std::size_t index = 0; index < deck.pairs.size(); ++index) {
        reading.pairs[index].pair = std::move(deck.pairs[index]);
    }
    return {std::move(reading), std::move(staging)};
}

} // namespace cardmatch
