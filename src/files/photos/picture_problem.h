#pragma once

#include "deck_limits.h"

#include <QString>

#include <exception>

namespace cardmatch {

inline constexpr int mostSkippedFiles = 50'000;

/// Counted in whole millions, so that a phone's "200 megapixels" pass with their few extra rows.
inline constexpr int mostMegapixels = 200;
inline constexpr int longestOriginalSide = 65'535;
inline constexpr int mostSvgMegabytes = 20;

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
