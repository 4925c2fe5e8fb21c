#include "decoder.h"

#include "captions.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace cardmatch {
namespace {

/// A picture's format is judged by so many of its first bytes.
constexpr qsizetype sniffedBytes = 65'536;

/// Qt's limit is for the whole program, so it is raised only for a picture that needs it.
void allowQtToAllocate(qint64 bytes) {
    if (const int limit = QImageReader::allocationLimit(); limit > 0 && limit <= bytes / mebibyte) {
        QImageReader::setAllocationLimit(static_cast<int>(bytes / mebibyte + 1));
    }
}

DecodedPicture decodeSvg(QFile& file, const MemoryClaim& claim) {
    constexpr qint64 most = 20; // Megabytes.
    // Without one, Qt would end the program at the first text.
    requireUsable(qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr,
                  UnusableFile::noDecoder());
    requireUsable(file.size() <= most * 1'000'000,
                  UnusableFile::tr("larger than the limit of %1 MB for SVG").arg(most));
    claim(100 * file.size()); // Generous, since neither shapes nor pixels have been counted yet.
    const QByteArray document = file.readAll();
    allowQtToAllocate(4 * embeddedPixels(document));
    const QImage image = drawnSvg(document, longestPreparedSide);
    requireUsable(!image.isNull());
    return {image};
}

DecodedPicture decodeByQt(QFile& file, const QByteArray& format, const MemoryClaim& claim) {
    requireUsable(QImageReader::supportedImageFormats().contains(format),
                  UnusableFile::tr("to read WebP and TIFF, install qt6-image-formats-plugins"));
    QImageReader reader(&file, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const int depth = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel();
    const qint64 imageBytes = std::max(4, depth / 8) * checkedPixels(reader.size());
    claim(2 * imageBytes + file.size()); // The pixels may be copied as they are turned.
    allowQtToAllocate(imageBytes);
    DecodedPicture picture{reader.read()};
    requireUsable(!picture.image.isNull() || format != "tiff",
                  UnusableFile::tr(
                      "a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG"));
    requireUsable(!picture.image.isNull() && file.seek(0));

    // Qt takes half a BMP or GIF for a whole one. The first states its size, and the second ends.
    const QByteArray bytes = format == "tiff" ? QByteArray() : file.readAll();
    requireUsable(format != "bmp" || qFromLittleEndian<quint32>(bytes.data() + 2) <= bytes.size());
    requireUsable(format != "gif" || bytes.right(256).contains(QByteArrayView("\0;", 2)));

    // Qt does not turn a PNG or WebP, and a photo that was converted to one keeps its EXIF.
    const bool isPng = format == "png";
    if (const qsizetype chunk = bytes.indexOf(isPng ? "eXIf" : "EXIF"); chunk >= 0) {
        picture.exif = bytes.mid(chunk + (isPng ? 4 : 8), mebibyte);
    }
    // Many programs mark an sRGB PNG as gamma 2.2, which would darken its shadows.
    if (!isPng || bytes.contains("iCCP")) {
        picture.colorSpace = colorSpaceOf(picture.image.colorSpace().iccProfile());
    }
    return picture;
}

} // namespace

QByteArray pictureFormatOf(const QByteArray& bytes) {
    // A word list may begin with "BMW", and a video with the box of a HEIF, so more must follow.
    static const QRegularExpression signature(R"((?sx) \A (?:
        (?<jpeg> \xFF\xD8\xFF ) |
        (?<png>  \x89PNG ) |
        (?<webp> RIFF .{4} WEBP ) |
        (?<gif>  GIF8[79]a ) |
        (?<tiff> II[*+]\0 | MM\0[*+] ) |
        (?<bmp>  BM .{12} [\x0C\x28\x34\x38\x40\x6C\x7C] \0{3} ) |
        (?<heif> .{4} ftyp (?:.{4}){0,12} (?:heic|heix|mif1) )))");
    const QString head = QString::fromLatin1(bytes.left(256));
    if (const QRegularExpressionMatch match = signature.match(head); match.hasMatch()) {
        return signature.namedCaptureGroups().at(match.lastCapturedIndex()).toLatin1();
    }
    // A licence or a document type may come before the first element.
    QXmlStreamReader xml(bytes.left(head.contains('<') ? sniffedBytes : 0));
    return xml.readNextStartElement() && xml.name() == u"svg" ? "svg" : "";
}

bool looksLikePicture(const QString& path) {
    QFile file(path);
    return openPlainFile(file) && (isPictureFileName(path.toStdString()) ||
                                   !pictureFormatOf(file.peek(sniffedBytes)).isEmpty());
}

QString whyNoPicture(const QString& path) {
    // Most raw files begin as a TIFF does, and read as one they give only a thumbnail.
    static const QRegularExpression raw(
        R"((?i)\.(arw|cr[23]|dng|nef|nrw|orf|pef|raf|rw2|sr[2w])$)");
    if (!QFileInfo::exists(path)) {
        return UnusableFile::tr("no such file");
    }
    if (path.contains(raw)) {
        return UnusableFile::tr("a camera's raw file; export it as JPEG");
    }
    if (looksLikePicture(path)) {
        return {};
    }
    return QFileInfo(path).isReadable()
               ? UnusableFile::tr("not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture")
               : UnusableFile::unreadable();
}

QImage uprightImage(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return reader.read();
}

DecodedPicture decodePicture(QFile& file, const MemoryClaim& claim) {
    requireUsable(file.size() > 0, UnusableFile::tr("an empty file"));
    const QByteArray format = pictureFormatOf(file.peek(sniffedBytes));
    requireUsable(!format.isEmpty());
    if (format == "heif" || format == "jpeg") {
        return format == "heif" ? formatsPlugin().decodeHeif(file, claim)
                                : formatsPlugin().decodeJpeg(file, claim);
    }
    return format == "svg" ? decodeSvg(file, claim) : decodeByQt(file, format, claim);
}

} // namespace cardmatch
