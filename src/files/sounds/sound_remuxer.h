#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>

namespace cardmatch {

struct SoundTrack {
    QByteArray file;
    std::chrono::seconds length; ///< Rounded down.
};

/// An interface of the formats plugin.
class SoundRemuxer {
public:
    virtual ~SoundRemuxer() = default;

    /// Copies the first sound track, without encoding it again, to a file that holds nothing else.
    /// Both have the `format`, which is FFmpeg's name for it. Nothing if the file is damaged.
    [[nodiscard]] virtual std::optional<SoundTrack> soundTrackOf(const QByteArray& file,
                                                                 const char* format) const = 0;
};

} // namespace cardmatch
