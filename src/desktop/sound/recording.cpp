#include "recording.h"

#include "sound_output.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <cmath>

namespace cardmatch {

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return std::min(peak, 1.0F);
}

Samples tidied(const Samples& recording) {
    constexpr float faintest = 0.005F;
    constexpr float mostGain = 10;
    constexpr std::ptrdiff_t margin = recordingRate / 4; // A word can begin and end very softly.
    const float peak = peakOf(recording);
    if (peak < faintest) {
        return {};
    }
    const auto isHeard = [peak](float sample) { return std::abs(sample) > peak / 16; };
    const auto before = std::ranges::find_if(recording, isHeard) - recording.begin();
    const auto after =
        std::ranges::find_if(recording.rbegin(), recording.rend(), isHeard) - recording.rbegin();
    Samples kept(recording.begin() + std::max<std::ptrdiff_t>(before - margin, 0),
                 recording.end() - std::max<std::ptrdiff_t>(after - margin, 0));
    for (float& sample : kept) {
        sample *= std::min(0.8F / peak, mostGain);
    }
    return kept;
}

QByteArray wavOf(const Samples& samples) {
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 1;
    constexpr quint16 sampleBytes = 2;
    const auto dataBytes = static_cast<quint32>(samples.size() * sampleBytes);
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << pcm << channels << quint32{recordingRate}
        << quint32{recordingRate * sampleBytes} << sampleBytes << quint16{16};
    out.writeRawData("data", 4);
    out << dataBytes;
    for (const float sample : samples) {
        out << static_cast<qint16>(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767));
    }
    return file;
}

} // namespace cardmatch
