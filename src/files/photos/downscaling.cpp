#include "downscaling.h"

#include "picture_problem.h"

#include <cstring>

namespace cardmatch {
namespace {

QSize fittedSize(QSize size) {
    const double scale = double{longestPreparedSide} / std::max(size.width(), size.height());
    return scale >= 1 ? size : (size * scale).expandedTo({1, 1});
}

/// A band of this many rows is averaged into one. What remains to shrink is less than a half.
int rowsInBand(QSize size) {
    return std::max(1, std::max(size.width(), size.height()) / longestPreparedSide);
}

QImage smoothlyScaled(const QImage& image, QSize size) {
    return allocated(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

QImage downscaledInBands(QSize size, const NextRows& nextRows, const Cancelled& cancelled) {
    const QSize fitted = fittedSize(size);
    const int bandHeight = rowsInBand(size);
    const int bands = (size.height() + bandHeight - 1) / bandHeight;
    // Premultiplied, or the colour of invisible pixels would bleed into their neighbours.
    QImage narrowed = allocated({fitted.width(), bands, QImage::Format_ARGB32_Premultiplied});
    for (int band = 0; band < bands; ++band) {
        if (cancelled) {
            return {};
        }
        const QImage rows = nextRows(std::min(bandHeight, size.height() - band * bandHeight));
        const QImage row =
            smoothlyScaled(rows.convertToFormat(narrowed.format()), {fitted.width(), 1});
        std::memcpy(narrowed.scanLine(band), row.constBits(), narrowed.bytesPerLine());
    }
    return smoothlyScaled(narrowed, fitted);
}

QImage downscaled(const QImage& image, const Cancelled& cancelled) {
    int top = 0;
    const auto nextRows = [&](int count) {
        return image.copy(0, std::exchange(top, top + count), image.width(), count);
    };
    return downscaledInBands(image.size(), nextRows, cancelled);
}

qint64 memoryToDownscale(QSize size) {
    const qint64 bandHeight = rowsInBand(size);
    const qint64 band = size.width() * bandHeight;
    const qint64 narrowed = fittedSize(size).width() * (size.height() / bandHeight);
    return 4 * (2 * band + narrowed);
}

QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

} // namespace cardmatch
