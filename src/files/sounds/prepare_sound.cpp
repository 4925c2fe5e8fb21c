#include "prepare_sound.h"

#include "atomic_file.h"
#include "captions.h"
#include "format_libraries.h"
#include "pace.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace cardmatch {
namespace {

void requireSound(bool condition, const QString& name, const QString& reason) {
    if (!condition) {
        throw UnusableSound(name, reason);
    }
}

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
    requireSound(QString::fromLatin1(bytes.left(4096)).contains(mpeg), name,
                 UnusableSound::tr("not a WAV, MP3, Ogg or M4A sound"));
    return {".mp3", "mp3"};
}

SoundTrack soundTrackOf(const QByteArray& bytes, const QString& name) {
    const char* const format = soundFormatOf(bytes, name).name;
    std::optional<SoundTrack> track = formatsPlugin().soundTrackOf(bytes, format);
    requireSound(track.has_value(), name, UnusableSound::tr("a damaged or incomplete sound"));
    return std::move(*track);
}

void requireSmallSound(const QString& name, qint64 bytes) {
    constexpr auto megabytes = mostBytesOfSound / 1'000'000;
    requireSound(bytes <= mostBytesOfSound, name,
                 UnusableSound::tr("larger than the limit of %1 MB").arg(megabytes));
}

} // namespace

bool hasSoundSuffix(const QString& name) {
    return isSoundFileName(name.toStdString());
}

QByteArray readSoundFile(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    QFile file(path);
    requireSound(file.exists(), name, UnusableSound::tr("no such file"));
    requireSmallSound(name, file.size());
    QByteArray bytes = openPlainFile(file) ? file.read(file.size()) : QByteArray();
    requireSound(file.error() == QFile::NoError, name,
                 UnusableSound::tr("cannot be read; check its permissions"));
    return bytes;
}

QString prepareSoundBytes(const QByteArray& bytes, const QString& name, const QString& outFolder,
                          bool isOfDeckFile) {
    static const QRegularExpression hashed(R"(\A[0-9a-f]{40}\z)");
    const QString suffix = soundFormatOf(bytes, name).suffix;
    requireSmallSound(name, bytes.size());
    const QString stem =
        isOfDeckFile && name.left(40).contains(hashed) && name.mid(40) == suffix
            ? name.left(40)
            : QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
    const QString path = outFolder + '/' + stem + suffix;
    if (QFile::exists(path)) {
        return path;
    }
    constexpr auto longest = std::chrono::duration_cast<std::chrono::seconds>(Pace::longestSound);
    const SoundTrack track = soundTrackOf(bytes, name);
    requireSound(track.length <= longest, name,
                 UnusableSound::tr("longer than the limit of %1 seconds").arg(longest.count()));
    makeFolder(outFolder);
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

QByteArray cleanedSound(const QByteArray& bytes, const QString& name) {
    return soundTrackOf(bytes, name).file;
}

QByteArray SoundAllowance::take(const QString& name,
                                const std::function<QByteArray(const QString&)>& read) {
    const bool hasRoom = ++sounds_ <= mostSoundsInDeck && bytes_ <= mostSoundBytesInDeck;
    QByteArray bytes = hasRoom ? read(name) : QByteArray();
    bytes_ += bytes.size();
    requireSound(hasRoom && bytes_ <= mostSoundBytesInDeck, name,
                 UnusableSound::tr("past the limit of %1 sounds or %2 MB in one deck")
                     .arg(QLocale().toString(mostSoundsInDeck),
                          QString::number(mostSoundBytesInDeck / 1'000'000)));
    return bytes;
}

} // namespace cardmatch
