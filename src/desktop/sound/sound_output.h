#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace cardmatch {

inline constexpr int sampleRate = 48000;

/// One channel at sampleRate, from -1 to 1.
using Samples = std::vector<float>;

/// An open stream to a loudspeaker. Any call may block.
class SoundOutput {
public:
    virtual ~SoundOutput() = default;

    /// Returns false if the device has gone.
    [[nodiscard]] virtual bool write(std::span<const float> samples) = 0;

    /// Waits until all that was written has been heard.
    virtual void drain() = 0;
};

/// Gives null if there is no device. It is called on a thread that may outlive the window, so it
/// must own all that it uses.
using OutputOpener = std::function<std::unique_ptr<SoundOutput>()>;

} // namespace cardmatch
