#pragma once

#include "decoder.h"

namespace cardmatch {

/// The content of a prepared picture's file.
struct CardPicture {
    QByteArray bytes;
    QString suffix; ///< ".jpg" or ".png"
};

/// Makes a picture upright and sRGB, and encodes it: as PNG if it has transparency or is line art,
/// and otherwise as JPEG. Throws UnusablePicture.
[[nodiscard]] CardPicture encodeForCard(DecodedPicture picture);

} // namespace cardmatch
