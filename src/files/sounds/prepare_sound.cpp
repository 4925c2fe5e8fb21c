#include "prepare_sound.h"

#include "atomic_file.h"
#include "pace.h"
#include "runtime_library.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <tag_c.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace cardmatch {
namespace {

class SoundMessages {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SoundMessages)
};

struct MissingTagLib : std::exception {};

struct TagLibCalls {
    RuntimeLibrary library{"tag_c", TAGLIB_SO_VERSION, MissingTagLib()};
    CARD_MATCH_IMPORT(taglib_file_new);
    CARD_MATCH_IMPORT(taglib_file_free);
    CARD_MATCH_IMPORT(taglib_file_is_valid);
    CARD_MATCH_IMPORT(taglib_file_audioproperties);
    CARD_MATCH_IMPORT(taglib_audioproperties_length);
    CARD_MATCH_IMPORT(taglib_audioproperties_bitrate);
    CARD_MATCH_IMPORT(taglib_audioproperties_samplerate);
};

struct SoundFormat {
    QString suffix;
    QString suffixForTagLib = suffix; ///< It tells formats apart by their names alone.
};

std::optional<SoundFormat> soundFormatOf(const QByteArray& bytes) {
    const QByteArray head = bytes.left(64);
    if (head.startsWith("RIFF") && head.mid(8).startsWith("WAVE")) {
        return SoundFormat{".wav"};
    }
    if (head.startsWith("OggS") && head.contains("\1vorbis")) {
        return SoundFormat{".ogg"};
    }
    if (head.startsWith("OggS") && head.contains("OpusHead")) {
        return SoundFormat{".ogg", ".opus"};
    }
    if (head.mid(4).startsWith("ftyp")) {
        return SoundFormat{".m4a"};
    }
    // A tag, or the header of a frame in layer 2 or 3, which some encoders put after padding.
    static const QRegularExpression mpeg(R"(\A\x00*+(?:ID3|\xFF[\xE2-\xE5\xF2-\xF5\xFA-\xFD]))");
    if (QString::fromLatin1(bytes.left(4096)).contains(mpeg)) {
        return SoundFormat{".mp3"};
    }
    return std::nullopt;
}

/// TagLib recurses into these parts of M4A files and of tags, and sets itself no limit.
bool mayNestTooDeeply(const QByteArray& bytes) {
    constexpr qsizetype mostParts = 500;
    return std::ranges::any_of(std::array{"moov", "udta", "mdia", "meta", "ilst", "stbl", "minf",
                                          "moof", "traf", "trak", "stsd", "CHAP", "CTOC"},
                               [&](const char* name) { return bytes.count(name) > mostParts; });
}

/// In whole seconds, rounded down. Nothing if the file holds no sound.
std::optional<std::chrono::seconds> lengthOfSound(const QString& path) {
    static const TagLibCalls tagLib;
    const std::unique_ptr<TagLib_File, void (*)(TagLib_File*)> file(
        tagLib.taglib_file_new(QFile::encodeName(path).constData()), tagLib.taglib_file_free);
    if (!file || tagLib.taglib_file_is_valid(file.get()) == 0) {
        return std::nullopt;
    }
    const TagLib_AudioProperties* const audio = tagLib.taglib_file_audioproperties(file.get());
    if (audio == nullptr || tagLib.taglib_audioproperties_samplerate(audio) <= 0 ||
        tagLib.taglib_audioproperties_bitrate(audio) <= 0) {
        return std::nullopt;
    }
    return std::chrono::seconds(tagLib.taglib_audioproperties_length(audio));
}

void requireSmallSound(const QString& name, qint64 bytes) {
    if (bytes > mostBytesOfSound) {
        throw UnusableSound(
            name,
            SoundMessages::tr("larger than the limit of %1 MB").arg(mostBytesOfSound / 1'000'000));
    }
}

/// Empty for a file that a card can play.
QString problemWithSound(const QString& path, const QByteArray& bytes) {
    constexpr auto longest = std::chrono::duration_cast<std::chrono::seconds>(Pace::longestSound);
    try {
        const std::optional<std::chrono::seconds> length =
            mayNestTooDeeply(bytes) ? std::nullopt : lengthOfSound(path);
        if (!length) {
            return SoundMessages::tr("a damaged or incomplete sound");
        }
        return *length > longest
                   ? SoundMessages::tr("longer than the limit of %1 seconds").arg(longest.count())
                   : QString();
    } catch (const MissingTagLib&) {
        return SoundMessages::tr("to add sounds, install %1")
            .arg(TAGLIB_SO_VERSION == 0 ? "libtagc0" : "libtag-c2");
    }
}

} // namespace

bool hasSoundSuffix(const QString& name) {
    static const QStringList suffixes{"wav", "mp3", "ogg", "oga", "opus", "m4a"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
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
    requireSmallSound(name, bytes.size());
    const std::optional<SoundFormat> format = soundFormatOf(bytes);
    if (!format) {
        throw UnusableSound(name, SoundMessages::tr("not a WAV, MP3, Ogg or M4A sound"));
    }
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
    QString path = outFolder + '/' + hash.toHex() + format->suffix;
    if (QFile::exists(path)) {
        return path;
    }
    makeFolder(outFolder);
    QTemporaryFile copy(outFolder + "/XXXXXX" + format->suffixForTagLib);
    if (!copy.open() || copy.write(bytes) != bytes.size() || !copy.flush()) {
        throw WriteError(path, copy.errorString());
    }
    if (const QString problem = problemWithSound(copy.fileName(), bytes); !problem.isEmpty()) {
        throw UnusableSound(name, problem);
    }
    const bool isMoved = copy.rename(path);
    copy.setAutoRemove(!isMoved);
    if (!isMoved && !QFile::exists(path)) { // Another thread may have prepared the same sound.
        throw WriteError(path, copy.errorString());
    }
    return path;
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
