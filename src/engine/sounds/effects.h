#pragma once

#include "event.h"

namespace cardmatch {

inline constexpr int sampleRate = 48000;

/// One channel at sampleRate, from -1 to 1.
using Samples = std::vector<float>;

enum class Effect { Flip, Match, Miss, Win };

/// The one effect for events that happened together, if they have any.
[[nodiscard]] std::optional<Effect> effectFor(const Events& events);

/// It starts and ends in silence, and is quiet enough to lie under speech.
[[nodiscard]] Samples synthesize(Effect effect);

} // namespace cardmatch
