#include "sound_player.h"

#include "plugins.h"

#include <QThread>

#include <atomic>
#include <utility>

namespace cardmatch {
namespace {

template <typename Output>
std::unique_ptr<Output> loadOutput(const QString& plugin) {
    return std::unique_ptr<Output>(qobject_cast<Output*>(loadPlugin(plugin)));
}

template <typename Output>
Output* opened(std::unique_ptr<Output>& output, const auto& open) {
    if (!output && open) {
        output = open();
    }
    return output.get();
}

} // namespace

OutputOpeners OutputOpeners::plugins() {
    // Qt 6.4 prefers GStreamer, which plays only the formats that someone has installed for it.
    if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND")) {
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    }
    return {[] { return loadOutput<SoundOutput>(SOUND_PLUGIN); },
            [] { return loadOutput<VoiceOutput>(VOICE_PLUGIN); }};
}

SoundOutput* Outputs::openSound() {
    return opened(sound, openers.sound);
}

VoiceOutput* Outputs::openVoice() {
    return opened(voice, openers.voice);
}

struct SoundPlayer::Worker final : QThread {
    Outputs outputs;
    std::atomic<std::optional<Effect>> next;
    QObject inbox; ///< What is posted to it runs on the thread.

    void run() override {
        exec();
        outputs = {};
    }
};

SoundPlayer::SoundPlayer(OutputOpeners openers, std::chrono::milliseconds patience)
    : worker_(std::make_unique<Worker>()), patience_(patience) {
    worker_->outputs.openers = std::move(openers);
    worker_->inbox.moveToThread(worker_.get());
    current() = worker_.get();
}

SoundPlayer::~SoundPlayer() {
    if (!finish()) {
        std::ignore = worker_.release(); // A running thread cannot be destroyed.
    }
}

void SoundPlayer::run(const std::function<void(Outputs&)>& job) {
    if (Worker* worker = current()) {
        worker->start();
        QMetaObject::invokeMethod(&worker->inbox, [job, worker] { job(worker->outputs); });
    } else {
        Outputs none;
        job(none);
    }
}

void SoundPlayer::play(Effect effect) {
    worker_->next = effect;
    run([&next = worker_->next](Outputs& outputs) {
        SoundOutput* output = outputs.openSound();
        if (const std::optional<Effect> latest = next.exchange(std::nullopt); latest && output) {
            output->play(synthesize(*latest));
        }
    });
}

void SoundPlayer::stop() {
    worker_->next = std::nullopt;
    QMetaObject::invokeMethod(&worker_->inbox, [&outputs = worker_->outputs] {
        if (outputs.sound) {
            outputs.sound->stop();
        }
    });
}

bool SoundPlayer::finish() {
    current() = nullptr;
    worker_->next = std::nullopt;
    worker_->quit();
    return worker_->wait(QDeadlineTimer(std::exchange(patience_, {})));
}

SoundPlayer::Worker*& SoundPlayer::current() {
    static Worker* worker = nullptr; // NOLINT(*-non-const-global-variables): see the class.
    return worker;
}

} // namespace cardmatch
