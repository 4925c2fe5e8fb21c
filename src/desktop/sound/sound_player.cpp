#include "sound_player.h"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace cardmatch {

class SoundPlayer::Mixer {
public:
    explicit Mixer(OutputOpener open) : open_(std::move(open)) {}

    /// Returns true if the caller must now have run() called.
    [[nodiscard]] bool request(Effect effect) {
        const std::scoped_lock lock(mutex_);
        orders_.start = effect;
        return !std::exchange(running_, true);
    }

    void silence() {
        const std::scoped_lock lock(mutex_);
        orders_ = {.silence = true};
    }

    /// Plays until nothing is left.
    void run() {
        do {
            if (const auto output = open_()) {
                feed(*output);
            } else {
                takeOrders();
            }
        } while (goesOn());
    }

    /// Undoes a request() for which no thread could be started.
    void abandon() {
        const std::scoped_lock lock(mutex_);
        running_ = false;
    }

private:
    struct Orders {
        bool silence = false;
        std::optional<Effect> start;
    };

    Orders takeOrders() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(orders_, {});
    }

    bool goesOn() {
        const std::scoped_lock lock(mutex_);
        running_ = orders_.start.has_value();
        return running_;
    }

    // It writes a little at a time, so that a new effect joins in at once.
    void feed(SoundOutput& output) {
        constexpr std::ptrdiff_t sliceLength = sampleRate / 100;
        Samples mix;
        for (obeyOrders(mix); !mix.empty(); obeyOrders(mix)) {
            const auto sliceEnd = mix.begin() + std::min(sliceLength, std::ssize(mix));
            if (!output.write({mix.begin(), sliceEnd})) {
                return;
            }
            mix.erase(mix.begin(), sliceEnd);
        }
        output.drain();
    }

    void obeyOrders(Samples& mix) {
        const Orders orders = takeOrders();
        if (orders.silence) {
            mix.clear();
        }
        if (orders.start) {
            const Samples added = synthesize(*orders.start);
            mix.resize(std::max(mix.size(), added.size()));
            std::transform(added.begin(), added.end(), mix.begin(), mix.begin(), std::plus());
        }
    }

    OutputOpener open_;
    std::mutex mutex_;
    Orders orders_;
    bool running_ = false;
};

SoundPlayer::SoundPlayer(OutputOpener open) : mixer_(std::make_shared<Mixer>(std::move(open))) {}

void SoundPlayer::play(Effect effect) {
    if (!mixer_->request(effect)) {
        return;
    }
    try {
        // Never joined: a sound server that hangs must not keep the program from quitting.
        std::thread([mixer = mixer_] { mixer->run(); }).detach();
    } catch (const std::system_error&) {
        mixer_->abandon();
    }
}

void SoundPlayer::stop() {
    mixer_->silence();
}

} // namespace cardmatch
