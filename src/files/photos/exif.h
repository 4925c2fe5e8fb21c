#pragma once

#include <QByteArrayView>
#include <QImageIOHandler>

namespace cardmatch {

/// What makes a picture upright: mirroring and flipping first, then a quarter turn clockwise.
using Orientation = QImageIOHandler::Transformations;

/// Reads the orientation in an EXIF block, which may begin with "Exif\0\0". Qt reads it for
/// neither PNG nor WebP. A block that is damaged or has none asks for no change.
[[nodiscard]] Orientation exifOrientation(QByteArrayView exif);

} // namespace cardmatch
