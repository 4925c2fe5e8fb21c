#include "decoder.h"

#include "plugins.h"

#include <QImageReader>
#include <QTransform>
#include <QtEndian>

#include <array>
#include <mutex>

namespace cardmatch {
namespace {

/// From 1 to 8 if the block has one.
qint64 exifOrientation(QByteArrayView exif) {
    if (exif.size() >= 6 && exif.startsWith("Exif")) {
        exif = exif.sliced(6);
    }
    const bool bigEndian = exif.startsWith("MM");
    if (!bigEndian && !exif.startsWith("II")) {
        return 0;
    }
    const auto read = [&]<typename Number>(qint64 offset, Number otherwise) -> qint64 {
        if (offset + qint64{sizeof(Number)} > exif.size()) {
            return otherwise;
        }
        const char* bytes = exif.data() + offset;
        return bigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
    };

    constexpr qint64 orientationTag = 0x0112;
    constexpr qint64 entrySize = 12;
    const qint64 directory = read(4, quint32{});
    const qint64 entries = read(directory, quint16{});
    for (qint64 index = 0; index < entries; ++index) {
        const qint64 entry = directory + 2 + index * entrySize;
        if (read(entry, quint16{}) == orientationTag) {
            return read(entry + 8, quint16{});
        }
    }
    return 0;
}

} // namespace

QImage upright(const QImage& image, QByteArrayView exif) {
    const qint64 code = exifOrientation(exif);
    if (code < 2 || code > 8) {
        return image;
    }
    // QTransform has exact, quick paths for mirroring and for quarter turns, but not for both.
    constexpr std::array degrees{0, 0, 180, 180, 270, 90, 90, 270};
    const bool isMirrored = code == 2 || code == 4 || code == 5 || code == 7;
    return allocated(image.transformed(QTransform::fromScale(isMirrored ? -1 : 1, 1))
                         .transformed(QTransform().rotate(degrees.at(code - 1))));
}

std::unique_ptr<Decoder> openDecoder(QFile& file) {
    if (file.size() == 0) {
        throw UnusablePicture(PictureProblem::Empty);
    }
    const std::optional<PictureFormat> format = pictureFormatOf(file);
    if (!format) {
        throw UnusablePicture(hasPictureSuffix(file.fileName()) ? PictureProblem::Damaged
                                                                : PictureProblem::NoPicture);
    }
    if (format == PictureFormat::Tiff && hasCameraRawSuffix(file.fileName())) {
        throw UnusablePicture(PictureProblem::CameraRaw);
    }
    switch (*format) {
    case PictureFormat::Heif:
        return formatsPlugin<PhotoDecoders>().openHeif(file);
    case PictureFormat::Jpeg:
        return formatsPlugin<PhotoDecoders>().openJpeg(file);
    case PictureFormat::Svg:
        return openSvgDecoder(file);
    default:
        return openQtDecoder(file, *format);
    }
}

void allowQtToAllocate(qint64 bytes) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const int limit = QImageReader::allocationLimit();
    if (const auto needed = static_cast<int>(bytes / mebibyte + 1); limit != 0 && limit < needed) {
        QImageReader::setAllocationLimit(needed);
    }
}

} // namespace cardmatch
