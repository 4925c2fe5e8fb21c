#pragma once

#include "background_work.h"
#include "picture_problem.h"

#include <QColorSpace>
#include <QFile>
#include <QImage>

#include <optional>

namespace cardmatch {

enum class PictureFormat { Jpeg, Png, WebP, Gif, Bmp, Tiff, Svg, Heif };

/// A picture's format is judged by so many of its first bytes.
inline constexpr qsizetype sniffedBytes = 65'536;
[[nodiscard]] std::optional<PictureFormat> pictureFormatOf(const QByteArray& bytes);

[[nodiscard]] bool hasPictureSuffix(const QString& path);

/// Most raw files begin as a TIFF does, and read as one they give only a thumbnail.
[[nodiscard]] bool hasCameraRawSuffix(const QString& path);

/// A picture as its file stores it.
struct DecodedPicture {
    QImage image;
    QColorSpace colorSpace; ///< If it is not valid, sRGB is meant.
    QByteArray exif;        ///< Only where it says how to turn the image.
    bool isPhoto = false;   ///< Known from the format. Otherwise the pixels decide.
};

/// Reads one picture. Making it reads only the header, and refuses a picture past the limits.
/// Every failure is an UnusablePicture.
class Decoder {
public:
    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    /// About how many bytes decode() holds at its peak, with its result.
    [[nodiscard]] virtual qint64 memoryNeeded() const = 0;

    /// To be called once. If it is cancelled, the result is not to be used.
    [[nodiscard]] virtual DecodedPicture decode(const Cancelled& cancelled) = 0;
};

/// An interface of the formats plugin.
class PhotoDecoders {
public:
    virtual ~PhotoDecoders() = default;

    [[nodiscard]] virtual std::unique_ptr<Decoder> openHeif(QFile& file) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Decoder> openJpeg(QFile& file) const = 0;
};

/// Chooses by the file's content. The file must be open, at its start, and outlive the decoder.
[[nodiscard]] std::unique_ptr<Decoder> openDecoder(QFile& file);

[[nodiscard]] std::unique_ptr<Decoder> openQtDecoder(QFile& file, PictureFormat format);
[[nodiscard]] std::unique_ptr<Decoder> openSvgDecoder(QFile& file);

/// Turns a picture by the orientation in an EXIF block, which may begin with "Exif\0\0". A block
/// that is damaged or has none asks for no change.
[[nodiscard]] QImage upright(const QImage& image, QByteArrayView exif);

/// Qt's limit is for the whole program, so it is raised only for a picture that needs it.
void allowQtToAllocate(qint64 bytes);

[[nodiscard]] inline qint64 pixelsIn(QSize size) {
    return qint64{size.width()} * size.height();
}

/// Throws UnusablePicture for a size that is empty or past the limits.
inline void requireUsableSize(QSize size) {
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

/// The colour space of an ICC profile. It is not valid for a profile of grey or CMYK, or for none.
[[nodiscard]] inline QColorSpace colorSpaceOf(const QByteArray& profile) {
    return profile.mid(16, 4) == "RGB " ? QColorSpace::fromIccProfile(profile) : QColorSpace();
}

/// Returns the image. Throws std::bad_alloc for a null one, which is how QImage reports that.
[[nodiscard]] inline QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

} // namespace cardmatch
