#pragma once

#include <QImage>

namespace cardmatch {

/// The pixels in the pictures that a document embeds. Throws UnusableFile unless it is whole and
/// self-contained.
[[nodiscard]] qint64 embeddedPixels(const QByteArray& document);

/// Null if the document is damaged.
[[nodiscard]] QImage drawnSvg(const QByteArray& document, int longSide);

} // namespace cardmatch
