#include "recording.h"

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

std::string wavOf(const Samples& samples) {
    std::string file;
    const auto write = [&](std::size_t number, int bytes) {
        for (int byte = 0; byte < bytes; ++byte) {
            file += static_cast<char>(number >> (8 * byte));
        }
    };
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sampleBytes = 2;
    file += "RIFF";
    write(36 + samples.size() * sampleBytes, 4);
    file += "WAVEfmt ";
    for (const auto& [number, bytes] : {std::pair(16, 4),
                                        {pcm, 2},
                                        {channels, 2},
                                        {recordingRate, 4},
                                        {recordingRate * sampleBytes, 4},
                                        {sampleBytes, 2},
                                        {16, 2}}) {
        write(number, bytes);
    }
    file += "data";
    write(samples.size() * sampleBytes, 4);
    for (const float sample : samples) {
        write(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767), sampleBytes);
    }
    return file;
}

} // namespace cardmatch
