#pragma once

#include "background_work.h"
#include "picture_format.h"
#include "picture_problem.h"

#include <QByteArrayView>
#include <QColorSpace>
#include <QFile>
#include <QImage>
#include <QImageIOHandler>

#include <memory>

namespace cardmatch {

/// What makes a picture upright: mirroring and flipping first, then a quarter turn clockwise.
using Orientation = QImageIOHandler::Transformations;

/// Reads the orientation in an EXIF block, which may begin with "Exif\0\0". Qt reads it for
/// neither PNG nor WebP. A block that is damaged or has none asks for no change.
[[nodiscard]] Orientation exifOrientation(QByteArrayView exif);

/// A picture no larger than a prepared one, but still as its file stores it.
struct DecodedPicture {
    QImage image;
    QColorSpace colorSpace; ///< If it is not valid, sRGB is meant.
    Orientation orientation;
    bool isPhoto = false; ///< Known from the format. Otherwise the pixels decide.
};

/// Reads one picture. Making it reads only the header, and refuses a picture past the limits.
/// Every failure is an UnusablePicture.
class Decoder {
public:
    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    /// About how many bytes decode() holds at its peak, apart from its result.
    [[nodiscard]] virtual qint64 memoryNeeded() const = 0;

    /// To be called once. If it is cancelled, the result is not to be used.
    [[nodiscard]] virtual DecodedPicture decode(const Cancelled& cancelled) = 0;
};

/// Chooses by the file's content. The file must be open, at its start, and outlive the decoder.
[[nodiscard]] std::unique_ptr<Decoder> openDecoder(QFile& file);

[[nodiscard]] std::unique_ptr<Decoder> openHeifDecoder(QFile& file);
[[nodiscard]] std::unique_ptr<Decoder> openJpegDecoder(QFile& file);
[[nodiscard]] std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format);
[[nodiscard]] std::unique_ptr<Decoder> openSvgDecoder(QFile& file);

/// Throws UnusablePicture for a size that is empty or past the limits.
void requireUsableSize(QSize size);

/// Qt's limit is for the whole program, so it is raised only for a picture that needs it.
void allowQtToAllocate(qint64 bytes);

/// The colour space of an ICC profile. It is not valid for a profile of grey or CMYK, or for none.
[[nodiscard]] QColorSpace colorSpaceOf(const QByteArray& profile);

[[nodiscard]] inline qint64 pixelsIn(QSize size) {
    return qint64{size.width()} * size.height();
}

} // namespace cardmatch
