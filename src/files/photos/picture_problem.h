#pragma once

#include <QString>

#include <exception>

namespace cardmatch {

inline constexpr qint64 mebibyte = qint64{1} << 20;

inline constexpr int mostPictures = 5'000;
inline constexpr int mostSkippedFiles = 50'000;

/// Counted in whole millions, so that a phone's "200 megapixels" pass with their few extra rows.
inline constexpr int mostMegapixels = 200;
inline constexpr int longestOriginalSide = 65'535;
inline constexpr int mostSvgMegabytes = 20;

/// No prepared picture is wider or taller, or has more bytes.
inline constexpr int longestPreparedSide = 1280;
inline constexpr qint64 mostPreparedBytes = 8 * mebibyte;

/// Why a picture is skipped: it is past a limit above, or cannot be read.
enum class PictureProblem {
    Missing,
    Unreadable,
    BadName,
    Empty,
    NoPicture,
    CameraRaw,
    Damaged,
    UnreadableTiff,
    TooManyPixels,
    SideTooLong,
    SvgTooLarge,
    SvgNeedsOtherFiles,
    OutOfMemory,
    NoDecoder,
    NoQtPlugin,
    OldHeifLibrary,
    NoHeifCodec
};

/// For the user, to follow a file's name.
[[nodiscard]] QString reasonFor(PictureProblem problem);

/// One picture must be skipped. The others are not affected.
struct UnusablePicture : std::exception {
    explicit UnusablePicture(PictureProblem found) : problem(found) {}

    PictureProblem problem;
};

} // namespace cardmatch
