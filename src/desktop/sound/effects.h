#pragma once

#include "event.h"
#include "sound_output.h"

#include <optional>

namespace cardmatch {

enum class Effect { Flip, Match, Miss, Win };

/// The one effect for events that happened together, if they have any.
[[nodiscard]] std::optional<Effect> effectFor(const Events& events);

/// It starts and ends in silence, and is quiet enough to lie under speech.
[[nodiscard]] Samples synthesize(Effect effect);

} // namespace cardmatch
