#include "game_sounds.h"

#include "game_driver.h"
#include "live_preferences.h"

#include <algorithm>

namespace cardmatch {

void playEffects(const GameDriver& driver, const LivePreferences& preferences,
                 SoundPlayer& player) {
    QObject::connect(&driver, &GameDriver::happened, &preferences,
                     [&player, &preferences](const Events& events) {
                         if (const auto effect = effectFor(events);
                             effect && preferences.value().playSounds) {
                             player.play(*effect);
                         }
                     });
    QObject::connect(&preferences, &LivePreferences::changed, [&player](const Preferences& now) {
        if (!now.playSounds) {
            player.stop();
        }
    });
}

CardSounds::CardSounds(GameDriver& driver, const LivePreferences& preferences,
                       std::function<QStringList()> folders, QObject* parent)
    : QObject(parent), driver_(driver), preferences_(preferences), folders_(std::move(folders)) {
    const auto stopIfUnwanted = [this] {
        if (driver_.game().isPaused() || !preferences_.value().playSounds) {
            stop();
        }
    };
    connect(&driver, &GameDriver::uttered, this, &CardSounds::play);
    connect(&driver, &GameDriver::started, this, &CardSounds::stop);
    connect(&driver, &GameDriver::started, this, &CardSounds::prepareVoices);
    connect(&driver, &GameDriver::changed, this, stopIfUnwanted);
    connect(&preferences, &LivePreferences::changed, this, stopIfUnwanted);
    connect(&speaker_, &Speaker::finished, this, &CardSounds::stop);
    connect(&speaker_, &Speaker::remarked, this, &CardSounds::noticed);
    prepareVoices();
}

// Listing the system's voices can take seconds, which the first card should not wait for.
void CardSounds::prepareVoices() const {
    const SharedDeck* deck = driver_.game().setup().source.deck();
    if (deck && std::ranges::any_of(deck->whole().voices, &Voice::readsAloud)) {
        SoundPlayer::run(&Outputs::openVoice);
    }
}

void CardSounds::play(const Utterance& utterance) {
    if (preferences_.value().playSounds) {
        driver_.setSounding(true);
        speaker_.play(utterance, folders_());
    } else if (!std::exchange(toldOfMuting_, true)) {
        emit noticed(tr("These cards have sounds. Press Ctrl+M to hear them."));
    }
}

void CardSounds::stop() {
    speaker_.stop();
    driver_.setSounding(false);
}

} // namespace cardmatch

#include "moc_game_sounds.cpp"
