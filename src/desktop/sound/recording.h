#pragma once

#include "effects.h"

#include <QByteArray>

#include <span>

namespace cardmatch {

/// The greatest amplitude, from 0 to 1.
[[nodiscard]] float peakOf(std::span<const float> samples);

/// Without the silence before and after, and as loud as other cards. Empty if nothing was heard.
[[nodiscard]] Samples tidied(const Samples& recording);

/// A WAV file of samples at recordingRate.
[[nodiscard]] QByteArray wavOf(const Samples& samples);

} // namespace cardmatch
