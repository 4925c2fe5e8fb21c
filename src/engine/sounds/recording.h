#pragma once

#include "effects.h"

#include <string>

namespace cardmatch {

inline constexpr int recordingRate = sampleRate / 2;

/// The greatest amplitude, from 0 to 1.
[[nodiscard]] float peakOf(std::span<const float> samples);

/// Without the silence before and after, and as loud as other cards. Empty if nothing was heard.
[[nodiscard]] Samples tidied(const Samples& recording);

/// A WAV file of samples at recordingRate.
[[nodiscard]] std::string wavOf(const Samples& samples);

} // namespace cardmatch
