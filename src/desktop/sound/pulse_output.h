#pragma once

#include "sound_output.h"

namespace cardmatch {

/// Connects to PulseAudio or PipeWire. Null if neither answers or libpulse-simple is missing.
/// The library is loaded by the first call, so it costs the program's start nothing.
[[nodiscard]] std::unique_ptr<SoundOutput> openPulseOutput();

} // namespace cardmatch
