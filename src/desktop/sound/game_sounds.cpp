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

void playCardSounds(GameDriver& driver, const LivePreferences& preferences,
                    const std::function<QStringList()>& folders, Speaker& speaker) {
    const auto stop = [&] {
        speaker.stop();
        driver.setSounding(false);
    };
    const auto stopIfUnwanted = [&, stop] {
        if (driver.game().isPaused() || !preferences.value().playSounds) {
            stop();
        }
    };
    // Listing the system's voices can take seconds, which the first card should not wait for.
    const auto prepareVoices = [&] {
        const SharedDeck* deck = driver.game().setup().source.deck();
        if (deck && std::ranges::any_of(deck->whole().voices, &Voice::readsAloud)) {
            SoundPlayer::run(&Outputs::openVoice);
        }
    };
    QObject::connect(&driver, &GameDriver::uttered, &speaker, [&, folders](const Utterance& said) {
        if (preferences.value().playSounds) {
            driver.setSounding(true);
            speaker.play(said, folders());
        } else {
            speaker.remarkOnce(Speaker::tr("These cards have sounds. Press Ctrl+M to hear them."));
        }
    });
    QObject::connect(&driver, &GameDriver::started, &speaker, stop);
    QObject::connect(&driver, &GameDriver::started, &speaker, prepareVoices);
    QObject::connect(&driver, &GameDriver::changed, &speaker, stopIfUnwanted);
    QObject::connect(&preferences, &LivePreferences::changed, &speaker, stopIfUnwanted);
    QObject::connect(&speaker, &Speaker::finished, &speaker, stop);
    prepareVoices();
}

} // namespace cardmatch
