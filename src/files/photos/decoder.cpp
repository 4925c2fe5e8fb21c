#include "decoder.h"

#include "picture_problem.h"

#include <QImageReader>

#include <mutex>

namespace cardmatch {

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
