#include "prepare_sound.h"

#include "atomic_file.h"
#include "captions.h"
#include "pace.h"
#include "plugins.h"
#include "sound_remuxer.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace cardmatch {
namespace {

class SoundMessages {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SoundMessages)
};

struct SoundFormat {
    const char* suffix;
    const char* name; ///< FFmpeg's.
};

SoundFormat soundFormatOf(const QByteArray& bytes, const QString& name) {
    const QByteArray head = bytes.left(64);
    if (head.startsWith("RIFF") && head.mid(8).startsWith("WAVE")) {
        return {".wav", "wav"};
    }
    if (head.startsWith("OggS") && (head.contains("\1vorbis") || head.contains("OpusHead"))) {
        return {".ogg", "ogg"};
    }
    if (head.mid(4).startsWith("ftyp")) {
        return {".m4a", "mp4"};
    }
    // A tag, or the header of a frame in layer 2 or 3, which some encoders put after padding.
    static const QRegularExpression mpeg(R"(\A\x00*+(?:ID3|\xFF[\xE2-\xE5\xF2-\xF5\xFA-\xFD]))");
    if (QString::fromLatin1(bytes.left(4096)).contains(mpeg)) {
        return {".mp3", "mp3"};
    }
    throw UnusableSound(name, SoundMessages::tr("not a WAV, MP3, Ogg or M4A sound"));
}

SoundTrack soundTrackOf(const QByteArray& bytes, const QString& name) {
    const char* const format = soundFormatOf(bytes, name).name;
    std::optional<SoundTrack> track = formatsPlugin<SoundRemuxer>().soundTrackOf(bytes, format);
    if (!track) {
        throw UnusableSound(name, SoundMessages::tr("a damaged or incomplete sound"));
    }
    return std::move(*track);
}

void requireSmallSound(const QString& name, qint64 bytes) {
    if (bytes > mostBytesOfSound) {
        throw UnusableSound(
            name,
            SoundMessages::tr("larger than the limit of %1 MB").arg(mostBytesOfSound / 1'000'000));
    }
}

QString writePreparedSound(const QByteArray& bytes, const QString& name, const QString& path) {
    requireSmallSound(name, bytes.size());
    if (QFile::exists(path)) {
        return path;
    }
    constexpr auto longest = std::chrono::duration_cast<std::chrono::seconds>(Pace::longestSound);
    const SoundTrack track = soundTrackOf(bytes, name);
    if (track.length > longest) {
        throw UnusableSound(
            name, SoundMessages::tr("longer than the limit of %1 seconds").arg(longest.count()));
    }
    makeFolder(QFileInfo(path).path());
    // No AtomicFile, which waits for the disk: a deck has up to 10,000 sounds.
    QTemporaryFile copy(path + ".XXXXXX");
    if (!copy.open() || copy.write(track.file) != track.file.size() || !copy.flush()) {
        throw WriteError(path, copy.errorString());
    }
    const bool isMoved = copy.rename(path);
    copy.setAutoRemove(!isMoved);
    if (!isMoved && !QFile::exists(path)) { // Another thread may have prepared the same sound.
        throw WriteError(path, copy.errorString());
    }
    return path;
}

} // namespace

bool hasSoundSuffix(const QString& name) {
    return isSoundFileName(name.toStdString());
}

QString prepareSound(const QString& file, const QString& outFolder) {
    const QFileInfo info(file);
    if (!info.exists()) {
        throw UnusableSound(info.fileName(), SoundMessages::tr("no such file"));
    }
    requireSmallSound(info.fileName(), info.size());
    QFile original(file);
    const QByteArray bytes = openPlainFile(original) ? original.read(info.size()) : QByteArray();
    if (original.error() != QFile::NoError) {
        throw UnusableSound(info.fileName(),
                            SoundMessages::tr("cannot be read; check its permissions"));
    }
    return prepareSoundBytes(bytes, info.fileName(), outFolder);
}

QString prepareSoundBytes(const QByteArray& bytes, const QString& name, const QString& outFolder) {
    const QString hash = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
    return writePreparedSound(bytes, name,
                              outFolder + '/' + hash + soundFormatOf(bytes, name).suffix);
}

QString prepareSharedSound(const QByteArray& bytes, const QString& name, const QString& outFolder) {
    static const QRegularExpression hash(R"(\A[0-9a-f]{40}\z)");
    const bool isPrepared =
        hash.match(name.left(40)).hasMatch() && name.mid(40) == soundFormatOf(bytes, name).suffix;
    return isPrepared ? writePreparedSound(bytes, name, outFolder + '/' + name)
                      : prepareSoundBytes(bytes, name, outFolder);
}

QByteArray cleanedSound(const QByteArray& bytes, const QString& name) {
    return soundTrackOf(bytes, name).file;
}

void SoundAllowance::spend(qint64 bytes) {
    ++sounds_;
    bytes_ += bytes;
}

bool SoundAllowance::isExceeded() const {
    return sounds_ > mostSoundsInDeck || bytes_ > mostSoundBytesInDeck;
}

QString SoundAllowance::reason() {
    return tr("past the limit of %1 sounds or %2 MB in one deck")
        .arg(QLocale().toString(mostSoundsInDeck),
             QString::number(mostSoundBytesInDeck / 1'000'000));
}

} // namespace cardmatch
