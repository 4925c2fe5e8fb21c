#pragma once

#include "sound_output.h"

#include <QObject>

#include <chrono>

namespace cardmatch {

class GameDriver;
class LivePreferences;

/// Plays effects on a thread of its own, so that neither loading the output nor a slow sound server
/// holds up the window. The thread starts with the first effect, and sleeps between effects.
class SoundPlayer {
public:
    explicit SoundPlayer(OutputOpener open,
                         std::chrono::milliseconds patience = std::chrono::seconds(2));
    ~SoundPlayer();

    /// While the output is stalled only the latest effect is kept.
    void play(Effect effect);

    /// Cuts short whatever is sounding.
    void stop();

    /// Ends the thread, as the destructor does. False if the output has stalled, and did not let it
    /// end within `patience`.
    [[nodiscard]] bool finish();

private:
    struct Worker;
    std::unique_ptr<Worker> worker_;
    std::chrono::milliseconds patience_;
};

/// Plays an effect for what happens in the game, unless the preferences mute it.
class GameSounds final : public QObject {
    Q_OBJECT

public:
    GameSounds(const GameDriver& driver, const LivePreferences& preferences, OutputOpener open);

    /// As SoundPlayer::finish().
    [[nodiscard]] bool finish() { return player_.finish(); }

private:
    SoundPlayer player_;
};

} // namespace cardmatch
