#include "deck_archive.h"

#include "atomic_file.h"
#include "prepare_sound.h"
#include "saved_deck.h"
#include "sides.h"
#include "zip_file.h"

#include <QDir>
#include <QHash>
#include <QLocale>

namespace cardmatch {
namespace {

constexpr QLatin1StringView deckEntry("deck.json");
constexpr qsizetype mostDeckJsonBytes = 2 * mostListBytes;

QString pictureEntry(const QString& name) {
    return "pictures/" + name;
}

QString soundEntry(const QString& name) {
    return "sounds/" + name;
}

/// The limits are the same both ways, so that every exported deck opens.
class DeckLimits {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckLimits)

public:
    static void require(const QString& name, qsizetype pairs, qsizetype pictures, qsizetype bytes) {
        if (pairs > mostListRows || pictures > mostPictures || bytes > mostDeckJsonBytes) {
            const QLocale locale;
            throw FileError(tr("%1 is too large. A deck file holds up to %2 pairs, %3 pictures "
                               "and %4 MB of text.")
                                .arg(name, locale.toString(mostListRows),
                                     locale.toString(mostPictures),
                                     locale.toString(mostDeckJsonBytes / 1'000'000)));
        }
    }
};

class DeckUnpacker {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckUnpacker)

public:
    explicit DeckUnpacker(const QString& path)
        : zip_(path), name_(QFileInfo(path).fileName()),
          room_(2 * QFileInfo(path).size() + 64 * mebibyte) {}

    Deck readDeck() {
        const QByteArray text = zip_.read(deckEntry, mostDeckJsonBytes);
        auto [saved, isNewer] = parseDeck(text.toStdString(), plainText, mostListRows);
        if (isNewer) {
            throw FileError(
                tr("%1 is from a newer version of Card Match. Update the game to open it.")
                    .arg(name_));
        }
        if (!saved) {
            throw FileError(tr("%1 holds no deck that can be read. Export it again.").arg(name_));
        }
        DeckLimits::require(name_, static_cast<qsizetype>(saved->pairCount),
                            picturesOf(saved->deck.pairs).size(), 0);
        return std::move(saved->deck);
    }

    /// Returns the name that the picture has from now on. One that is neither shipped nor prepared
    /// goes the way of any original, so that no stranger's SVG is stored and no two share a name.
    QString unpackPicture(const QString& name, const QDir& shipped, Staging& staging) {
        if (!zip_.contains(pictureEntry(name))) {
            refusePicture(name, tr("it is missing"));
        }
        const QByteArray bytes = read(pictureEntry(name), mostPreparedBytes);
        if (QFile own(shipped.filePath(name));
            own.open(QIODevice::ReadOnly) && own.readAll() == bytes) {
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
            if (!zip_.contains(soundEntry(name))) {
                throw UnusableSound(name, tr("it is missing"));
            }
            const QByteArray bytes = read(soundEntry(name), mostBytesOfSound);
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
        room_ -= bytes.size();
        if (room_ < 0) {
            throw FileError(tr("%1 unpacks to far more than its own size.").arg(name_));
        }
        return bytes;
    }

    [[noreturn]] void refusePicture(const QString& picture, const QString& reason) const {
        throw FileError(tr("%1 cannot be opened because of its picture %2: %3. Export it again.")
                            .arg(name_, picture, reason));
    }

    ZipReader zip_;
    QString name_;
    /// For pictures and sounds, which hardly compress. It keeps a small file from filling a disk.
    qint64 room_;
    SoundAllowance sounds_;
};

void renameFiles(Side& side, const QHash<QString, QString>& newNames) {
    SideParts parts = SideParts::of(side);
    for (std::string* name : {&parts.picture, &parts.sound}) {
        *name = newNames.value(QString::fromStdString(*name)).toStdString();
    }
    if (parts != SideParts::of(side)) {
        side = parts.side(plainText).value_or(side);
    }
}

} // namespace

void exportDeck(const Deck& deck, const QString& path, const DeckFolders& folders,
                const QString& staging) {
    const QFileInfo target(path);
    if (!path.endsWith(deckFileSuffix, Qt::CaseInsensitive)) {
        throw FileError(Draft::tr("The name of a deck file must end in %1, unlike %2. To make a "
                                  "web page, share the deck instead.")
                            .arg(deckFileSuffix, target.fileName()));
    }
    const QStringList pictures = picturesOf(deck.pairs);
    const QByteArray json = QByteArray::fromStdString(deckText(deck));
    DeckLimits::require(target.fileName(), std::ssize(deck.pairs), pictures.size(), json.size());
    ZipWriter zip(path);
    zip.add(deckEntry, json, true);
    for (const QString& name : pictures) {
        zip.add(pictureEntry(name), folders.readMedia(name, staging), false);
    }
    SoundAllowance allowance;
    for (const QString& name : soundsOf(deck.pairs)) {
        const QByteArray bytes = folders.readSoundToShare(name, staging);
        allowance.spend(bytes.size());
        if (allowance.isExceeded()) {
            throw UnusableSound(name, SoundAllowance::reason());
        }
        zip.add(soundEntry(name), bytes, false);
    }
    zip.finish();
}

bool isDeckArchive(const QString& path) {
    QFile file(path);
    if (!openPlainFile(file)) {
        return false;
    }
    return path.endsWith(deckFileSuffix, Qt::CaseInsensitive) ||
           (file.peek(4) == "PK\3\4" && ZipReader(path).contains(deckEntry));
}

Draft unpackDeck(const QString& path, Staging staging, const DeckFolders& folders,
                 const PictureProgress& progress, const Cancelled& cancelled) {
    DeckUnpacker unpacker(path);
    Deck deck = unpacker.readDeck();
    const QStringList names = filesOf(deck.pairs);
    const QDir shipped(folders.shipped + "/pictures");
    QHash<QString, QString> unpacked;
    for (const QString& name : names) {
        if (cancelled) {
            return {};
        }
        unpacked[name] = hasSoundSuffix(name) ? unpacker.unpackSound(name, staging)
                                              : unpacker.unpackPicture(name, shipped, staging);
        if (progress) {
            progress(static_cast<int>(unpacked.size()), static_cast<int>(names.size()));
        }
    }
    Draft draft = Draft::of(deck);
    for (Pair& pair : deck.pairs) {
        renameFiles(pair.first, unpacked);
        renameFiles(pair.second, unpacked);
    }
    makeIdentitiesDistinct(deck.pairs);
    for (std::size_t index = 0; index < deck.pairs.size(); ++index) {
        draft.pairs[index].pair = std::move(deck.pairs[index]);
    }
    draft.staging = std::move(staging);
    return draft;
}

} // namespace cardmatch
