#pragma once

#include "recording.h"

#include <QtPlugin>

#include <functional>

// What the plugins offer. Each needs its thread's event loop, and any call may block.

namespace cardmatch {

enum class Ending { Heard, NoDevice, NoVoice, Unplayable };

/// Called once, unless the sound is cut short.
using Ended = std::function<void(Ending)>;

/// A loudspeaker and a microphone.
class SoundOutput {
public:
    virtual ~SoundOutput() = default;

    /// Starts an effect beside any that are playing. With no device, nothing happens.
    virtual void play(const Samples& samples) = 0;
    virtual void stop() = 0;

    /// In place of any other file.
    virtual void playFile(const QString& path, const Ended& ended) = 0;
    virtual void stopFile() = 0;

    /// Passes on what the microphone hears, until stopRecording(). With no microphone, `heard` is
    /// dropped at once.
    virtual void record(const std::function<void(const Samples&)>& heard) = 0;
    virtual void stopRecording() = 0;
};

/// The system's voices.
class VoiceOutput {
public:
    virtual ~VoiceOutput() = default;

    /// With no language, the usual voice speaks.
    virtual void say(const QString& text, const QString& language, const Ended& ended) = 0;
    virtual void stop() = 0;
};

} // namespace cardmatch

Q_DECLARE_INTERFACE(cardmatch::SoundOutput, "cardmatch.SoundOutput")
Q_DECLARE_INTERFACE(cardmatch::VoiceOutput, "cardmatch.VoiceOutput")
