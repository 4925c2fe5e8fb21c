#pragma once

#include <QString>

#include <stdexcept>

namespace cardmatch {

enum class PictureProblem {
    Missing,
    Unreadable,
    BadName,
    Empty,
    NoPicture,
    CameraRaw,
    Damaged,
    UnusualTiff,
    TooManyPixels,
    SideTooLong,
    SvgTooLarge,
    SvgNeedsOtherFiles,
    OutOfMemory,
    NoDecoder,
    NoQtPlugin,
    NoHeifLibrary,
    NoHeifCodec
};

/// For the user, to follow a file's name.
[[nodiscard]] QString reasonFor(PictureProblem problem);

/// One picture must be skipped. The others are not affected.
class UnusablePicture : public std::runtime_error {
public:
    explicit UnusablePicture(PictureProblem problem)
        : std::runtime_error(reasonFor(problem).toStdString()) {}

    [[nodiscard]] QString reason() const { return QString::fromUtf8(what()); }
};

} // namespace cardmatch
