#pragma once

#include <QDataStream>
#include <QIODevice>

#include <chrono>

namespace cardmatch {

/// A WAV file of one steady level, in 8 bits at 8 kHz. Other levels give other files.
inline QByteArray sampleWav(char level,
                            std::chrono::milliseconds length = std::chrono::milliseconds(100)) {
    constexpr quint32 rate = 8000;
    const auto samples = static_cast<quint32>(length.count() * rate / 1000);
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << samples + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << rate << rate << quint16{1} << quint16{8};
    out.writeRawData("data", 4);
    out << samples;
    return header + QByteArray(samples, level);
}

} // namespace cardmatch
