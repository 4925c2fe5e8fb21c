#pragma once

#include "background_work.h"

#include <QImage>

#include <functional>

namespace cardmatch {

/// Gives the next rows of a picture, from the top down. They need last only until the next call.
using NextRows = std::function<QImage(int count)>;

/// Fits a picture within the size of a prepared one, holding only a band of the original at a
/// time. The result has 32 bits a pixel and no metadata. If it is cancelled, the result is null.
[[nodiscard]] QImage downscaledInBands(QSize size, const NextRows& nextRows,
                                       const Cancelled& cancelled);

/// The same for a picture that is already in memory. It is never copied whole.
[[nodiscard]] QImage downscaled(const QImage& image, const Cancelled& cancelled = {});

/// About how many bytes those two hold beside the original and the result.
[[nodiscard]] qint64 memoryToDownscale(QSize size);

/// Returns the image. Throws std::bad_alloc for a null one, which is how QImage reports that.
[[nodiscard]] QImage allocated(QImage image);

} // namespace cardmatch
