#pragma once

#include "sound_player.h"

#include <QObject>

namespace cardmatch {

class GameDriver;
class LivePreferences;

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
