#include "decoder.h"

#include <QImageReader>
#include <QtEndian>

#include <array>
#include <mutex>

namespace cardmatch {
namespace {

/// For the numbers 1 to 8 of EXIF. Any other asks for no change.
Orientation orientationFromCode(qint64 code) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array byCode{TransformationNone,
                                TransformationMirror,
                                TransformationRotate180,
                                TransformationFlip,
                                TransformationFlipAndRotate90,
                                TransformationRotate90,
                                TransformationMirrorAndRotate90,
                                TransformationRotate270};
    return code >= 1 && code <= std::ssize(byCode) ? byCode.at(code - 1) : TransformationNone;
}

} // namespace

Orientation exifOrientation(QByteArrayView exif) {
    if (exif.size() >= 6 && exif.startsWith("Exif")) {
        exif = exif.sliced(6);
    }
    const bool bigEndian = exif.startsWith("MM");
    if (!bigEndian && !exif.startsWith("II")) {
        return {};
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
            return orientationFromCode(read(entry + 8, quint16{}));
        }
    }
    return {};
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
        return openHeifDecoder(file);
    case PictureFormat::Jpeg:
        return openJpegDecoder(file);
    case PictureFormat::Svg:
        return openSvgDecoder(file);
    default:
        return openQtDecoder(file, *format);
    }
}

void requireUsableSize(QSize size) {
    if (size.isEmpty()) {
        throw UnusablePicture(PictureProblem::Damaged);
    }
    if (pixelsIn(size) / 1'000'000 > mostMegapixels) {
        throw UnusablePicture(PictureProblem::TooManyPixels);
    }
    if (std::max(size.width(), size.height()) > longestOriginalSide) {
        throw UnusablePicture(PictureProblem::SideTooLong);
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

QColorSpace colorSpaceOf(const QByteArray& profile) {
    return profile.mid(16, 4) == "RGB " ? QColorSpace::fromIccProfile(profile) : QColorSpace();
}

} // namespace cardmatch
