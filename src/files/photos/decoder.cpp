#include "decoder.h"

#include "captions.h"
#include "plugins.h"

#include <QFileInfo>
#include <QImageReader>
#include <QTransform>
#include <QXmlStreamReader>
#include <QtEndian>

#include <array>
#include <mutex>

namespace cardmatch {
namespace {

/// Videos begin with the same box, but name other brands in it.
bool beginsAsHeif(const QByteArray& head) {
    if (head.mid(4, 4) != "ftyp") {
        return false;
    }
    const QByteArray brands = head.left(qFromBigEndian<quint32>(head.constData()));
    return brands.contains("heic") || brands.contains("heix") || brands.contains("mif1");
}

/// A word list may begin with "BMW", so the length of the second header counts too.
bool beginsAsBmp(const QByteArray& head) {
    return head.startsWith("BM") && head.size() >= 18 &&
           QList<quint32>{12, 40, 52, 56, 64, 108, 124}.contains(
               qFromLittleEndian<quint32>(head.constData() + 14));
}

bool beginsAsSvg(const QByteArray& head) {
    QXmlStreamReader xml(head);
    return xml.readNextStartElement() && xml.name() == u"svg";
}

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

std::optional<PictureFormat> pictureFormatOf(const QByteArray& bytes) {
    const QByteArray head = bytes.left(256);
    const QByteArray signature = head.left(4).toHex();
    if (signature.startsWith("ffd8ff")) {
        return PictureFormat::Jpeg;
    }
    if (head.startsWith("\x89PNG")) {
        return PictureFormat::Png;
    }
    if (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP") {
        return PictureFormat::WebP;
    }
    if (head.startsWith("GIF87a") || head.startsWith("GIF89a")) {
        return PictureFormat::Gif;
    }
    if (QByteArrayList{"49492a00", "4d4d002a", "49492b00", "4d4d002b"}.contains(signature)) {
        return PictureFormat::Tiff;
    }
    if (beginsAsBmp(head)) {
        return PictureFormat::Bmp;
    }
    if (beginsAsHeif(head)) {
        return PictureFormat::Heif;
    }
    // A licence or a document type may come before the first element.
    if (head.contains('<') && beginsAsSvg(bytes.left(sniffedBytes))) {
        return PictureFormat::Svg;
    }
    return std::nullopt;
}

bool hasPictureSuffix(const QString& path) {
    return isPictureFileName(path.toStdString());
}

bool hasCameraRawSuffix(const QString& path) {
    static const QStringList suffixes =
        QString("arw cr2 cr3 dng nef nrw orf pef raf rw2 sr2 srw").split(' ');
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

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
    const std::optional<PictureFormat> format = pictureFormatOf(file.peek(sniffedBytes));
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
