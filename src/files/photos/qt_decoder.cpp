#include "decoder.h"
#include "downscaling.h"
#include "picture_problem.h"

#include <QImageReader>
#include <QtEndian>

namespace cardmatch {
namespace {

QByteArray bytesAt(QFile& file, qint64 offset, qint64 count) {
    const QByteArray bytes = file.seek(offset) ? file.read(count) : QByteArray();
    if (bytes.size() != count) {
        throw UnusablePicture(PictureProblem::Damaged);
    }
    return bytes;
}

template <typename Number>
qint64 numberAt(QFile& file, qint64 offset) {
    return qFromLittleEndian<Number>(bytesAt(file, offset, sizeof(Number)).constData());
}

qint64 bigEndianAt(QFile& file, qint64 offset) {
    return qFromBigEndian<quint32>(bytesAt(file, offset, 4).constData());
}

/// Where the pixels of a BMP end.
qint64 endOfBmp(QFile& file, QSize size) {
    const qint64 start = numberAt<quint32>(file, 10);
    const bool hasOldHeader = numberAt<quint32>(file, 14) == 12;
    const qint64 compression = hasOldHeader ? 0 : numberAt<quint32>(file, 30);
    if (compression == 1 || compression == 2) { // Run-length encoded.
        return start + numberAt<quint32>(file, 34);
    }
    const qint64 rowBits = size.width() * numberAt<quint16>(file, hasOldHeader ? 24 : 28);
    return start + (rowBits + 31) / 32 * 4 * size.height();
}

/// Where the first frame of a GIF ends.
qint64 endOfGif(QFile& file) {
    const auto paletteSize = [&](qint64 flagsOffset) {
        const qint64 flags = numberAt<quint8>(file, flagsOffset);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    const auto endOfBlocks = [&](qint64 offset) {
        while (const qint64 size = numberAt<quint8>(file, offset)) {
            offset += 1 + size;
        }
        return offset + 1;
    };
    qint64 offset = 13 + paletteSize(10);
    while (numberAt<quint8>(file, offset) == '!') { // An extension, such as a comment.
        offset = endOfBlocks(offset + 2);
    }
    return endOfBlocks(offset + 11 + paletteSize(offset + 9));
}

qint64 endOfWebP(QFile& file) {
    return 8 + numberAt<quint32>(file, 4);
}

Orientation orientationOfWebP(QFile& file) {
    const qint64 end = endOfWebP(file);
    for (qint64 offset = 12; offset + 8 <= end;) {
        const qint64 size = numberAt<quint32>(file, offset + 4);
        if (bytesAt(file, offset, 4) == "EXIF") {
            return exifOrientation(bytesAt(file, offset + 8, std::min(size, mebibyte)));
        }
        offset += 8 + size + size % 2;
    }
    return {};
}

/// The content of a PNG's first chunk of this type, or nothing.
QByteArray chunkOfPng(QFile& file, QByteArrayView type) {
    for (qint64 offset = 8; bytesAt(file, offset + 4, 4) != "IEND";) {
        const qint64 size = bigEndianAt(file, offset);
        if (bytesAt(file, offset + 4, 4) == type) {
            return bytesAt(file, offset + 8, std::min(size, mebibyte));
        }
        offset += 12 + size;
    }
    return {};
}

/// Qt gives no size for a PNG past libpng's limits, which would pass for damage.
QSize sizeOfPng(QFile& file) {
    return {static_cast<int>(bigEndianAt(file, 16)), static_cast<int>(bigEndianAt(file, 20))};
}

QByteArray qtNameOf(PictureFormat format) {
    switch (format) {
    case PictureFormat::Bmp:
        return "bmp";
    case PictureFormat::Gif:
        return "gif";
    case PictureFormat::Png:
        return "png";
    case PictureFormat::Tiff:
        return "tiff";
    default:
        return "webp";
    }
}

/// Reads BMP, GIF, PNG, TIFF and WebP, each as a whole.
class QtDecoder final : public Decoder {
public:
    QtDecoder(QFile& file, PictureFormat format)
        : file_(file), format_(format), reader_(file.fileName(), qtNameOf(format)) {
        if (!QImageReader::supportedImageFormats().contains(qtNameOf(format))) {
            throw UnusablePicture(PictureProblem::NoQtPlugin);
        }
        reader_.setAutoDetectImageFormat(false);
        size_ = format == PictureFormat::Png ? sizeOfPng(file) : reader_.size();
        requireUsableSize(size_);
        // Qt takes half a BMP or GIF for a whole one.
        if ((format == PictureFormat::Bmp && endOfBmp(file, size_) > file.size()) ||
            (format == PictureFormat::Gif && endOfGif(file) > file.size()) ||
            (format == PictureFormat::WebP && endOfWebP(file) > file.size())) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        orientation_ = readOrientation();
        const int depth = QImage::toPixelFormat(reader_.imageFormat()).bitsPerPixel();
        imageBytes_ = std::max(4, depth / 8) * pixelsIn(size_);
    }

    qint64 memoryNeeded() const override {
        // libtiff and libwebp may hold the file and a second copy of the pixels.
        const bool copies = format_ == PictureFormat::Tiff || format_ == PictureFormat::WebP;
        return memoryToDownscale(size_) + imageBytes_ + (copies ? imageBytes_ + file_.size() : 0);
    }

    DecodedPicture decode(const Cancelled& cancelled) override {
        allowQtToAllocate(imageBytes_);
        const QImage whole = reader_.read();
        if (whole.isNull()) {
            throw UnusablePicture(format_ == PictureFormat::Tiff ? PictureProblem::UnreadableTiff
                                                                 : PictureProblem::Damaged);
        }
        // Many programs mark an sRGB PNG as gamma 2.2, and following that would darken its shadows.
        const bool isSrgb = format_ == PictureFormat::Png && chunkOfPng(file_, "iCCP").isEmpty();
        return {.image = downscaled(whole, cancelled),
                .colorSpace =
                    isSrgb ? QColorSpace() : colorSpaceOf(whole.colorSpace().iccProfile()),
                .orientation = orientation_};
    }

private:
    Orientation readOrientation() {
        switch (format_) {
        case PictureFormat::Png:
            return exifOrientation(chunkOfPng(file_, "eXIf"));
        case PictureFormat::WebP:
            return orientationOfWebP(file_);
        default:
            return reader_.transformation();
        }
    }

    QFile& file_;
    PictureFormat format_;
    QImageReader reader_;
    QSize size_;
    Orientation orientation_;
    qint64 imageBytes_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format) {
    return std::make_unique<QtDecoder>(file, format);
}

} // namespace cardmatch
