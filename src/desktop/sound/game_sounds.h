#pragma once

#include "sound_player.h"
#include "speaker.h"

namespace cardmatch {

class GameDriver;
class LivePreferences;

/// Plays an effect for what happens in the game, unless the preferences mute it. The player must
/// outlive the others.
void playEffects(const GameDriver& driver, const LivePreferences& preferences, SoundPlayer& player);

/// Has `speaker` play what the cards say, and the game wait for it. `folders` gives those that hold
/// the sounds of the deck in play.
void playCardSounds(GameDriver& driver, const LivePreferences& preferences,
                    const std::function<QStringList()>& folders, Speaker& speaker);

} // namespace cardmatch
