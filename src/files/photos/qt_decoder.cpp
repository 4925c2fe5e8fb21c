#include "decoder.h"

#include <QImageReader>
#include <QMap>

namespace cardmatch {
namespace {

/// Notes that its reader ran out of bytes, since Qt takes half a BMP or GIF for a whole one.
class WatchedFile final : public QFile {
public:
    using QFile::QFile;

    bool wasReadShort = false;
    bool wasReadAtEnd = false;

protected:
    qint64 readData(char* data, qint64 size) override {
        const qint64 count = QFile::readData(data, size);
        wasReadShort |= count < size;
        wasReadAtEnd |= count == 0 && size > 0;
        return count;
    }
};

/// Reads BMP, GIF, PNG, TIFF and WebP.
class QtDecoder final : public Decoder {
public:
    QtDecoder(QFile& file, PictureFormat format, const QByteArray& qtName)
        : file_(file), format_(format), watched_(file.fileName()), reader_(&watched_, qtName) {
        if (!QImageReader::supportedImageFormats().contains(qtName)) {
            throw UnusablePicture(PictureProblem::NoQtPlugin);
        }
        if (!watched_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw UnusablePicture(PictureProblem::Unreadable);
        }
        reader_.setAutoDetectImageFormat(false);
        reader_.setAutoTransform(true);
        requireUsableSize(reader_.size());
        const int depth = QImage::toPixelFormat(reader_.imageFormat()).bitsPerPixel();
        imageBytes_ = std::max(4, depth / 8) * pixelsIn(reader_.size());
    }

    /// The pixels may be copied once, as they are unpacked, turned or converted.
    qint64 memoryNeeded() const override { return 2 * imageBytes_ + file_.size(); }

    DecodedPicture decode(const Cancelled& /*cancelled*/) override {
        DecodedPicture picture;
        bool isSrgb = false;
        if (format_ == PictureFormat::Png || format_ == PictureFormat::WebP) {
            // Qt does not turn these two, and a photo that was converted to one keeps its EXIF.
            const QByteArray bytes = file_.readAll();
            const bool isPng = format_ == PictureFormat::Png;
            if (const qsizetype chunk = bytes.indexOf(isPng ? "eXIf" : "EXIF"); chunk >= 0) {
                picture.exif = bytes.mid(chunk + (isPng ? 4 : 8), mebibyte);
            }
            // Many programs mark an sRGB PNG as gamma 2.2, which would darken its shadows.
            isSrgb = isPng && !bytes.contains("iCCP");
        }
        allowQtToAllocate(imageBytes_);
        watched_.wasReadShort = watched_.wasReadAtEnd = false;
        picture.image = reader_.read();
        if (picture.image.isNull() || (format_ == PictureFormat::Bmp && watched_.wasReadShort) ||
            (format_ == PictureFormat::Gif && watched_.wasReadAtEnd)) {
            throw UnusablePicture(format_ == PictureFormat::Tiff ? PictureProblem::UnreadableTiff
                                                                 : PictureProblem::Damaged);
        }
        if (!isSrgb) {
            picture.colorSpace = colorSpaceOf(picture.image.colorSpace().iccProfile());
        }
        return picture;
    }

private:
    QFile& file_;
    PictureFormat format_;
    WatchedFile watched_;
    QImageReader reader_;
    qint64 imageBytes_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format) {
    using enum PictureFormat;
    static const QMap<PictureFormat, QByteArray> qtNames{
        {Bmp, "bmp"}, {Gif, "gif"}, {Png, "png"}, {Tiff, "tiff"}, {WebP, "webp"}};
    return std::make_unique<QtDecoder>(file, format, qtNames.value(format));
}

} // namespace cardmatch
