#pragma once

#include "sound_player.h"
#include "speaker.h"

namespace cardmatch {

class GameDriver;
class LivePreferences;

/// Plays an effect for what happens in the game, unless the preferences mute it. The player must
/// outlive the others.
void playEffects(const GameDriver& driver, const LivePreferences& preferences, SoundPlayer& player);

/// Plays what the cards say, and has the game wait for it.
class CardSounds final : public QObject {
    Q_OBJECT

public:
    /// `folders` gives those that hold the sounds of the deck in play.
    CardSounds(GameDriver& driver, const LivePreferences& preferences,
               std::function<QStringList()> folders, QObject* parent);

signals:
    /// Why the cards are silent. Each reason is given once.
    void noticed(const QString& text);

private:
    void prepareVoices() const;
    void play(const Utterance& utterance);
    void stop();

    GameDriver& driver_;
    const LivePreferences& preferences_;
    std::function<QStringList()> folders_;
    Speaker speaker_{this};
    bool toldOfMuting_ = false;
};

} // namespace cardmatch
