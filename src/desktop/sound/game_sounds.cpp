#include "game_sounds.h"

#include "game_driver.h"
#include "live_preferences.h"

#include <utility>

namespace cardmatch {

GameSounds::GameSounds(const GameDriver& driver, const LivePreferences& preferences,
                       OutputOpener open)
    : player_(std::move(open)) {
    connect(&driver, &GameDriver::happened, this, [this, &preferences](const Events& events) {
        if (const auto effect = effectFor(events); effect && preferences.value().playSounds) {
            player_.play(*effect);
        }
    });
    connect(&preferences, &LivePreferences::changed, this, [this](const Preferences& now) {
        if (!now.playSounds) {
            player_.stop();
        }
    });
}

} // namespace cardmatch

#include "moc_game_sounds.cpp"
