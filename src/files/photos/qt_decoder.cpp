#include "decoder.h"
#include "picture_limits.h"
#include "picture_problem.h"
#include "shrinking.h"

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

/// Where a BMP keeps its pixels.
struct BmpRows {
    qint64 start = 0;
    qint64 stride = 0; ///< Zero if the rows are packed as runs.
    qint64 end = 0;
    bool bottomUp = true;
    bool hasOldHeader = false;
};

BmpRows rowsOfBmp(QFile& file, QSize size) {
    BmpRows rows{.start = numberAt<quint32>(file, 10),
                 .hasOldHeader = numberAt<quint32>(file, 14) == 12};
    const qint64 compression = rows.hasOldHeader ? 0 : numberAt<quint32>(file, 30);
    if (compression == 1 || compression == 2) {
        rows.end = rows.start + numberAt<quint32>(file, 34);
        return rows;
    }
    const qint64 rowBits = size.width() * numberAt<quint16>(file, rows.hasOldHeader ? 24 : 28);
    rows.stride = (rowBits + 31) / 32 * 4;
    rows.end = rows.start + rows.stride * size.height();
    rows.bottomUp = rows.hasOldHeader || numberAt<qint32>(file, 22) > 0;
    return rows;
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

    default:
        return "webp";
    }
}

/// Reads BMP, GIF and WebP. Qt decodes only whole pictures, so each band of a plain BMP is handed
/// to it as a BMP of its own.
class QtDecoder final : public Decoder {
public:
    QtDecoder(QFile& file, PictureFormat format)
        : file_(file), reader_(file.fileName(), qtNameOf(format)) {
        if (!QImageReader::supportedImageFormats().contains(qtNameOf(format))) {
            throw UnusablePicture(PictureProblem::NoQtPlugin);
        }
        reader_.setAutoDetectImageFormat(false);

        size_ = reader_.size();
        requireUsableSize(size_);

        if (format == PictureFormat::Bmp) {
            bmp_ = rowsOfBmp(file, size_);
        }
        // Qt takes half a BMP or GIF for a whole one.
        if (bmp_.end > file.size() ||
            (format == PictureFormat::Gif && endOfGif(file) > file.size()) ||
            (format == PictureFormat::WebP && endOfWebP(file) > file.size())) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        if (format == PictureFormat::WebP) {
            uprighting_ = uprightingOfWebP(file);
        }
    }

    qint64 memoryNeeded() const override {
        // libwebp may need a second copy.
        return memoryToShrink(size_) + (readsInBands() ? 0 : 8 * pixelsIn(size_) + file_.size());
    }

    DecodedPicture decode(const std::stop_token& stop) override {
        if (readsInBands()) {
            return {.image = shrunkInBands(
                        size_, [this](int count) { return nextBand(count); }, stop)};
        }
        allowQtToAllocate(4 * pixelsIn(size_));
        const QImage whole = undamaged(reader_.read());
        return {
            .image = shrunk(whole, stop), .colors = whole.colorSpace(), .uprighting = uprighting_};
    }

private:
    static QImage undamaged(QImage image) {
        if (image.isNull()) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        return image;
    }

    bool readsInBands() const {
        constexpr qint64 shortestHeader = 54;
        return bmp_.stride > 0 && !bmp_.hasOldHeader && bmp_.start >= shortestHeader &&
               bmp_.start < 65'536;
    }

    QImage nextBand(int count) {
        const qint64 first = bmp_.bottomUp ? size_.height() - nextRow_ - count : nextRow_;
        nextRow_ += count;
        QByteArray band = bytesAt(file_, 0, bmp_.start);
        qToLittleEndian<qint32>(bmp_.bottomUp ? count : -count, band.data() + 22);
        band += bytesAt(file_, bmp_.start + first * bmp_.stride, count * bmp_.stride);
        return undamaged(QImage::fromData(band, "bmp"));
    }

    QFile& file_;
    QImageReader reader_;
    QSize size_;
    Uprighting uprighting_;
    BmpRows bmp_;
    int nextRow_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format) {
    return std::make_unique<QtDecoder>(file, format);
}

} // namespace cardmatch
