#include "pulse_output.h"

#if __has_include(<dlfcn.h>)

#include <dlfcn.h>

#include <bit>
#include <cstdint>
#include <optional>

namespace cardmatch {
namespace {

// The little that is needed of libpulse-simple's stable ABI, so that building needs no headers.
struct PulseStream;
constexpr int pulsePlayback = 1;
constexpr int pulseFloat32 = std::endian::native == std::endian::little ? 5 : 6;
constexpr std::uint32_t serversChoice = UINT32_MAX;

struct PulseFormat {
    int encoding = pulseFloat32;
    std::uint32_t rate = sampleRate;
    std::uint8_t channels = 1;
};

/// In bytes. The server's own target is two seconds, which would make every effect late.
struct PulseBuffering {
    std::uint32_t longest = serversChoice;
    std::uint32_t target = sampleRate / 20 * sizeof(float);
    std::uint32_t beforeStart = serversChoice;
    std::uint32_t smallestRequest = serversChoice;
    std::uint32_t recordedFragment = serversChoice;
};

struct PulseCalls {
    PulseStream* (*open)(const char* server, const char* program, int direction, const char* device,
                         const char* title, const PulseFormat*, const void* channelMap,
                         const PulseBuffering*, int* error);
    int (*write)(PulseStream*, const void* data, std::size_t bytes, int* error);
    int (*drain)(PulseStream*, int* error);
    void (*close)(PulseStream*);
};

// Not QLibrary, whose registry is destroyed at exit, when this thread may still be running.
std::optional<PulseCalls> loadPulse() {
    void* library = dlopen("libpulse-simple.so.0", RTLD_NOW | RTLD_LOCAL);
    const auto find = [library]<typename Call>(Call& call, const char* name) {
        call = reinterpret_cast<Call>(dlsym(library, name));
        return call != nullptr;
    };
    PulseCalls calls{};
    const bool found = library != nullptr && find(calls.open, "pa_simple_new") &&
                       find(calls.write, "pa_simple_write") &&
                       find(calls.drain, "pa_simple_drain") && find(calls.close, "pa_simple_free");
    return found ? std::optional(calls) : std::nullopt;
}

class PulseOutput final : public SoundOutput {
public:
    PulseOutput(const PulseCalls& calls, PulseStream* stream)
        : calls_(calls), stream_(stream, calls.close) {}

    bool write(std::span<const float> samples) override {
        return calls_.write(stream_.get(), samples.data(), samples.size_bytes(), nullptr) >= 0;
    }

    void drain() override { calls_.drain(stream_.get(), nullptr); }

private:
    PulseCalls calls_;
    std::unique_ptr<PulseStream, void (*)(PulseStream*)> stream_;
};

} // namespace

std::unique_ptr<SoundOutput> openPulseOutput() {
    static const std::optional<PulseCalls> calls = loadPulse();
    if (!calls) {
        return nullptr;
    }
    const PulseFormat format;
    const PulseBuffering buffering;
    PulseStream* stream = calls->open(nullptr, "Card Match", pulsePlayback, nullptr, "Card Match",
                                      &format, nullptr, &buffering, nullptr);
    return stream != nullptr ? std::make_unique<PulseOutput>(*calls, stream) : nullptr;
}

} // namespace cardmatch

#else

std::unique_ptr<cardmatch::SoundOutput> cardmatch::openPulseOutput() {
    return nullptr;
}

#endif
