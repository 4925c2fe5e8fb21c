#pragma once

#include <QByteArrayView>
#include <QImageIOHandler>

namespace cardmatch {

/// What makes a picture upright: mirroring and flipping first, then a quarter turn clockwise.
using Uprighting = QImageIOHandler::Transformations;

/// For the numbers 1 to 8 of EXIF and TIFF. Any other asks for no change.
[[nodiscard]] Uprighting uprightingFor(qint64 orientation);

/// Reads the orientation in an EXIF block, which may begin with "Exif\0\0". Qt reads it for
/// neither PNG nor WebP. A block that is damaged or has none asks for no change.
[[nodiscard]] Uprighting uprightingIn(QByteArrayView exif);

} // namespace cardmatch
