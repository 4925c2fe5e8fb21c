#pragma once

#include "effects.h"

#include <memory>

namespace cardmatch {

/// Plays effects, mixed where they overlap. A thread and an output exist only while one sounds,
/// and no call waits for either, not even the destructor.
class SoundPlayer {
public:
    explicit SoundPlayer(OutputOpener open);
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer() { stop(); }

    /// While the output is stalled only the latest effect is kept.
    void play(Effect effect);

    /// Cuts short whatever is sounding.
    void stop();

private:
    class Mixer;
    std::shared_ptr<Mixer> mixer_; ///< Shared with the thread.
};

} // namespace cardmatch
