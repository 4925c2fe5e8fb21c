#pragma once

#include "deck_limits.h"
#include "file_error.h"
#include "format_libraries.h"

#include <QColorSpace>
#include <QImage>

namespace cardmatch {

/// One file must be skipped, and the others are not affected. The message is to follow its name.
class UnusableFile final : public FileError {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PictureReasons)

public:
    using FileError::FileError;

    static QString damaged() { return tr("a damaged or incomplete picture"); }
    static QString unreadable() { return tr("cannot be read; check its permissions"); }
    static QString noDecoder() { return tr("the library that reads this format is not available"); }
};

/// Throws UnusableFile for that reason, unless the condition holds.
inline void requireUsable(bool condition, const QString& reason = UnusableFile::damaged()) {
    if (!condition) {
        throw UnusableFile(reason);
    }
}

/// The pixels in a picture and in any `others`. Throws UnusableFile past the limits.
inline qint64 checkedPixels(QSize size, qint64 others = 0) {
    // Counted in whole millions, so that a phone's "200 megapixels" pass with their few extra rows.
    constexpr int megapixels = 200;
    constexpr int side = 65'535;
    const qint64 pixels = others + qint64{size.width()} * size.height();
    requireUsable(!size.isEmpty());
    requireUsable(pixels / 1'000'000 <= megapixels,
                  UnusableFile::tr("larger than the limit of %1 megapixels").arg(megapixels));
    requireUsable(std::max(size.width(), size.height()) <= side,
                  UnusableFile::tr("wider or taller than the limit of %L1 pixels").arg(side));
    return pixels;
}

/// Returns the image. Throws std::bad_alloc for a null one, which is how QImage reports that.
[[nodiscard]] inline QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

/// The colour space of an ICC profile. It is not valid for a profile of grey or CMYK, or for none.
[[nodiscard]] inline QColorSpace colorSpaceOf(const QByteArray& profile) {
    return profile.mid(16, 4) == "RGB " ? QColorSpace::fromIccProfile(profile) : QColorSpace();
}

/// A picture as its file stores it.
struct DecodedPicture {
    QImage image;
    QColorSpace colorSpace; ///< If it is not valid, sRGB is meant.
    QByteArray exif;        ///< Only where it says how to turn the image.
    bool isPhoto = false;   ///< Known from the format. Otherwise the pixels decide.
};

/// Qt's name for it, or "heif". Empty for what is no picture.
[[nodiscard]] QByteArray pictureFormatOf(const QByteArray& bytes);

/// Whether a file begins as a picture does. A file that is merely named like one counts too, so
/// that preparing it says what is wrong with it.
[[nodiscard]] bool looksLikePicture(const QString& path);

/// To follow its name. Empty for what looks like a picture, and is no camera's raw file.
[[nodiscard]] QString whyNoPicture(const QString& path);

/// As Qt reads it, turned by its EXIF data. Null if it is damaged.
[[nodiscard]] QImage uprightImage(QByteArray bytes);

/// The file must be open, and at its start. Throws UnusableFile or std::bad_alloc.
[[nodiscard]] DecodedPicture decodePicture(QFile& file, const MemoryClaim& claim);

// svg_picture.cpp

/// The pixels in the pictures that an SVG embeds. Throws UnusableFile unless it is whole and
/// self-contained.
[[nodiscard]] qint64 embeddedPixels(const QByteArray& document);

/// Null if the document is damaged.
[[nodiscard]] QImage drawnSvg(const QByteArray& document, int longSide);

} // namespace cardmatch
