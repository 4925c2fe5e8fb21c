#include "effects.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace cardmatch {
namespace {

/// A soft mallet on a wooden bar. Times are in seconds.
struct Note {
    double start;
    double hertz;
    double length;
    double level;
};

constexpr double noteA3 = 220.00;
constexpr double noteC4 = 261.63;
constexpr double noteG4 = 392.00;
constexpr double noteC5 = 523.25;
constexpr double noteE5 = 659.26;
constexpr double noteG5 = 783.99;
constexpr double noteC6 = 1046.50;

double sampleOf(const Note& note, double time) {
    constexpr double attack = 0.004; // Any faster is heard as a click.
    const double left = 1 - time / note.length;
    const double envelope = std::min(time / attack, 1.0) * left * left * left;
    const double phase = 2 * std::numbers::pi * note.hertz * time;
    // A marimba's bar rings two octaves up too, and that dies away first.
    const double overtone = 0.2 * std::exp(-40 * time) * std::sin(4 * phase);
    return note.level * envelope * (std::sin(phase) + overtone);
}

Samples struck(std::initializer_list<Note> notes) {
    Samples samples;
    for (const Note& note : notes) {
        const auto first = static_cast<std::size_t>(note.start * sampleRate);
        const auto count = static_cast<std::size_t>(note.length * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / sampleRate;
            samples[first + index] += static_cast<float>(sampleOf(note, time));
        }
    }
    return samples;
}

} // namespace

std::optional<Effect> effectFor(const Events& events) {
    if (findEvent<Finished>(events) != nullptr) {
        return Effect::Win;
    }
    if (findEvent<Matched>(events) != nullptr) {
        return Effect::Match;
    }
    if (findEvent<Missed>(events) != nullptr) {
        return Effect::Miss;
    }
    return findEvent<Turned>(events) != nullptr ? std::optional(Effect::Flip) : std::nullopt;
}

// Each starts with the tap of the card that caused it. Good news rises, and a miss falls.
Samples synthesize(Effect effect) {
    constexpr Note tap{0, noteG4, 0.06, 0.08};
    switch (effect) {
    case Effect::Match:
        return struck({tap, {0.10, noteE5, 0.30, 0.09}, {0.19, noteG5, 0.45, 0.09}});
    case Effect::Miss:
        return struck({tap, {0.12, noteC4, 0.20, 0.07}, {0.24, noteA3, 0.30, 0.07}});
    case Effect::Win:
        return struck({tap,
                       {0.10, noteC5, 0.40, 0.08},
                       {0.22, noteE5, 0.40, 0.08},
                       {0.34, noteG5, 0.50, 0.08},
                       {0.50, noteC6, 0.90, 0.07},
                       {0.50, noteC5, 0.90, 0.04}});
    case Effect::Flip:
        break;
    }
    return struck({tap});
}

} // namespace cardmatch
