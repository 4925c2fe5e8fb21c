#include "decoder.h"
#include "picture_limits.h"
#include "picture_problem.h"
#include "shrinking.h"

#include <QImageReader>
#include <QtEndian>

#include <mutex>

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

/// Where the pixels of a BMP end.
qint64 endOfBmp(QFile& file, QSize size) {
    const bool isOldKind = numberAt<quint32>(file, 14) == 12;
    const qint64 start = numberAt<quint32>(file, 10);
    const qint64 compression = isOldKind ? 0 : numberAt<quint32>(file, 30);
    if (compression == 1 || compression == 2) { // Runs, whose length is stated.
        return start + numberAt<quint32>(file, 34);
    }
    const qint64 rowBits = size.width() * numberAt<quint16>(file, isOldKind ? 24 : 28);
    return start + (rowBits + 31) / 32 * 4 * (size.height() - 1) + (rowBits + 7) / 8;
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

Uprighting uprightingOfWebP(QFile& file) {
    const qint64 end = endOfWebP(file);
    for (qint64 offset = 12; offset + 8 <= end;) {
        const qint64 size = numberAt<quint32>(file, offset + 4);
        if (bytesAt(file, offset, 4) == "EXIF") {
            return uprightingIn(bytesAt(file, offset + 8, std::min(size, mebibyte)));
        }
        offset += 8 + size + size % 2;
    }
    return {};
}

QByteArray qtNameOf(PictureFormat format) {
    switch (format) {
    case PictureFormat::Bmp:
        return "bmp";
    case PictureFormat::Gif:
        return "gif";
    case PictureFormat::Tiff:
        return "tiff";
    default:
        return "webp";
    }
}

/// Qt's limit is for the whole program, so it is raised only for a picture that needs it.
void allowQtToAllocate(qint64 bytes) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const int limit = QImageReader::allocationLimit();
    if (const auto needed = static_cast<int>(bytes / mebibyte + 1); limit != 0 && limit < needed) {
        QImageReader::setAllocationLimit(needed);
    }
}

/// Reads BMP, GIF, TIFF and WebP. Qt decodes each of them whole.
class QtDecoder final : public Decoder {
public:
    QtDecoder(QFile& file, PictureFormat format) : reader_(file.fileName(), qtNameOf(format)) {
        if (!QImageReader::supportedImageFormats().contains(qtNameOf(format))) {
            throw UnusablePicture(PictureProblem::NoQtPlugin);
        }
        reader_.setAutoDetectImageFormat(false);
        reader_.setAutoTransform(false); // It is cheaper to turn the small picture.
        size_ = reader_.size();
        requireUsableSize(size_);

        // Qt takes half a BMP or GIF for a whole one.
        if ((format == PictureFormat::Bmp && endOfBmp(file, size_) > file.size()) ||
            (format == PictureFormat::Gif && endOfGif(file) > file.size()) ||
            (format == PictureFormat::WebP && endOfWebP(file) > file.size())) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        uprighting_ =
            format == PictureFormat::WebP ? uprightingOfWebP(file) : reader_.transformation();

        const qint64 bits = QImage::toPixelFormat(reader_.imageFormat()).bitsPerPixel();
        imageBytes_ = pixelsIn(size_) * std::max<qint64>(bits, 32) / 8;
        // libwebp may need a second copy, and libtiff may hold the whole file.
        workingBytes_ = file.size() + (format == PictureFormat::WebP ? imageBytes_ : 0);
    }

    qint64 memoryNeeded() const override {
        return imageBytes_ + workingBytes_ + memoryToShrink(size_);
    }

    DecodedPicture decode(const std::stop_token& stop) override {
        allowQtToAllocate(imageBytes_);
        const QImage whole = reader_.read();
        if (whole.isNull()) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        return {
            .image = shrunk(whole, stop), .colors = whole.colorSpace(), .uprighting = uprighting_};
    }

private:
    QImageReader reader_;
    QSize size_;
    Uprighting uprighting_;
    qint64 imageBytes_ = 0;
    qint64 workingBytes_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format) {
    return std::make_unique<QtDecoder>(file, format);
}

} // namespace cardmatch
