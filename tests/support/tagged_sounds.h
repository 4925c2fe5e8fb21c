#pragma once

#include "sample_wav.h"

#include <QtEndian>

// Sounds with what recorders and phones add to them. All of that has the word "private" in it.

namespace cardmatch {

inline QByteArray bigEndianSize(qsizetype size) {
    const quint32 stored = qToBigEndian(static_cast<quint32>(size));
    return {reinterpret_cast<const char*>(&stored), 4};
}

/// sampleWav() with an artist.
inline QByteArray taggedWav(char level) {
    QByteArray wav = sampleWav(level) + QByteArray("LIST\x14\0\0\0INFOIART\x08\0\0\0private\0", 28);
    qToLittleEndian(static_cast<quint32>(wav.size() - 8), wav.data() + 4);
    return wav;
}

/// With an artist and a cover before it, and a title after it.
inline QByteArray taggedMp3(const QByteArray& mp3) {
    const auto frame = [](const QByteArray& name, const QByteArray& content) -> QByteArray {
        return name + bigEndianSize(content.size()) + QByteArray(2, 0) + content;
    };
    const QByteArray frames =
        frame("TPE1", QByteArray("\0private artist", 15)) +
        frame("APIC", QByteArray("\0image/png\0\3\0\x89PNG\r\n\x1a\nprivate cover", 34));
    return QByteArray("ID3\3\0\0", 6) + bigEndianSize(frames.size()) + frames + mp3 +
           QByteArray("TAGprivate title").leftJustified(128, 0);
}

/// With a location. The file's last box must be its "moov".
inline QByteArray taggedM4a(QByteArray m4a) {
    const auto box = [](const QByteArray& name, const QByteArray& content) -> QByteArray {
        return bigEndianSize(content.size() + 8) + name + content;
    };
    const qsizetype movie = m4a.lastIndexOf("moov") - 4;
    m4a += box("udta", box("\xa9xyz", QByteArray("\0\x19\x15\xc7+52.5200+013.4050/private", 29)));
    return m4a.replace(movie, 4, bigEndianSize(m4a.size() - movie));
}

} // namespace cardmatch
