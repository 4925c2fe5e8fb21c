#include "game_sounds.h"

#include "game_driver.h"
#include "live_preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>
#include <QThread>

#include <atomic>
#include <utility>

namespace cardmatch {

std::unique_ptr<SoundOutput> loadSoundPlugin() {
    const QDir program(QCoreApplication::applicationDirPath());
    const bool isInstalled = !program.exists(SOUND_PLUGIN);
    QPluginLoader loader(
        program.filePath(isInstalled ? PLUGINS_FROM_PROGRAM "/" SOUND_PLUGIN : SOUND_PLUGIN));
    return std::unique_ptr<SoundOutput>(qobject_cast<SoundOutput*>(loader.instance()));
}

struct SoundPlayer::Worker final : QThread {
    OutputOpener open;
    std::atomic<std::optional<Effect>> next;
    QObject inbox; ///< What is posted to it runs on the thread.
    std::unique_ptr<SoundOutput> output;

    void playNext() {
        if (!output) {
            output = open();
        }
        if (const std::optional<Effect> effect = next.exchange(std::nullopt); effect && output) {
            output->play(synthesize(*effect));
        }
    }

    void run() override {
        exec();
        output.reset();
    }
};

SoundPlayer::SoundPlayer(OutputOpener open, std::chrono::milliseconds patience)
    : worker_(std::make_unique<Worker>()), patience_(patience) {
    worker_->open = std::move(open);
    worker_->inbox.moveToThread(worker_.get());
}

SoundPlayer::~SoundPlayer() {
    if (!finish()) {
        std::ignore = worker_.release(); // A running thread cannot be destroyed.
    }
}

bool SoundPlayer::finish() {
    worker_->next = std::nullopt;
    worker_->quit();
    return worker_->wait(QDeadlineTimer(std::exchange(patience_, {})));
}

void SoundPlayer::play(Effect effect) {
    worker_->next = effect;
    worker_->start();
    QMetaObject::invokeMethod(&worker_->inbox, [&worker = *worker_] { worker.playNext(); });
}

void SoundPlayer::stop() {
    worker_->next = std::nullopt;
    QMetaObject::invokeMethod(&worker_->inbox, [&worker = *worker_] {
        if (worker.output) {
            worker.output->stop();
        }
    });
}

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
