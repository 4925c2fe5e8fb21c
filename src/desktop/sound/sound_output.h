#pragma once

#include "effects.h"

#include <QtPlugin>

#include <functional>
#include <memory>

namespace cardmatch {

/// A loudspeaker. It needs its thread's event loop, and any call may block.
class SoundOutput {
public:
    virtual ~SoundOutput() = default;

    /// Starts a sound beside any that are playing. With no device, nothing happens.
    virtual void play(const Samples& samples) = 0;

    /// Cuts short whatever is sounding.
    virtual void stop() = 0;
};

/// It may give null. It is called on a thread that may outlive the window, so it must own all that
/// it uses.
using OutputOpener = std::function<std::unique_ptr<SoundOutput>()>;

/// Loads the plugin that plays through Qt Multimedia. Null if it cannot be loaded.
[[nodiscard]] std::unique_ptr<SoundOutput> loadSoundPlugin();

} // namespace cardmatch

Q_DECLARE_INTERFACE(cardmatch::SoundOutput, "cardmatch.SoundOutput")
