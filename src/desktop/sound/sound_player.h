#pragma once

#include "sound_output.h"

#include <chrono>
#include <memory>

namespace cardmatch {

/// Each may give null. They are called on a thread that may outlive the window, so they must own
/// all that they use.
struct OutputOpeners {
    std::function<std::unique_ptr<SoundOutput>()> sound;
    std::function<std::unique_ptr<VoiceOutput>()> voice;

    /// Those that load the plugins.
    [[nodiscard]] static OutputOpeners plugins();
};

/// The outputs, each of which stays null until it is opened, and if that fails.
struct Outputs {
    OutputOpeners openers;
    std::unique_ptr<SoundOutput> sound;
    std::unique_ptr<VoiceOutput> voice;

    SoundOutput* openSound();
    VoiceOutput* openVoice();
};

/// Makes all sound on a thread of its own, so that neither loading an output nor a slow sound
/// server holds up the window. The thread starts with the first sound, and sleeps in between. Qt
/// Multimedia keeps to the thread that first used it, so a program has one of these at a time.
class SoundPlayer {
public:
    explicit SoundPlayer(OutputOpeners openers,
                         std::chrono::milliseconds patience = std::chrono::seconds(2));
    ~SoundPlayer();
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// Runs a job on the player's thread, after those before it. With no player it runs at once,
    /// and can open nothing.
    static void run(const std::function<void(Outputs&)>& job);

    /// While the output is stalled only the latest effect is kept.
    void play(Effect effect);

    /// Cuts short the effects.
    void stop();

    /// Ends the thread, as the destructor does. False if the output has stalled, and did not let it
    /// end within `patience`.
    [[nodiscard]] bool finish();

private:
    struct Worker;

    [[nodiscard]] static Worker*& current();

    std::unique_ptr<Worker> worker_;
    std::chrono::milliseconds patience_;
};

} // namespace cardmatch
