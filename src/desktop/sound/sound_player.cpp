#include "sound_player.h"

#include <QThread>

#include <atomic>
#include <utility>

namespace cardmatch {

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

} // namespace cardmatch
