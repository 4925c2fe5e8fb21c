#include "picture_format.h"

#include "captions.h"

#include <QBuffer>
#include <QFileInfo>
#include <QXmlStreamReader>
#include <QtEndian>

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

} // namespace

std::optional<PictureFormat> pictureFormatOf(QIODevice& device) {
    const QByteArray head = device.peek(256);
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
    if (head.contains('<') && beginsAsSvg(device.peek(65'536))) {
        return PictureFormat::Svg;
    }
    return std::nullopt;
}

std::optional<PictureFormat> pictureFormatOf(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    return buffer.open(QIODevice::ReadOnly) ? pictureFormatOf(buffer) : std::nullopt;
}

bool hasPictureSuffix(const QString& path) {
    return isPictureFileName(path.toStdString());
}

bool hasCameraRawSuffix(const QString& path) {
    static const QStringList suffixes =
        QString("arw cr2 cr3 dng nef nrw orf pef raf rw2 sr2 srw").split(' ');
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

} // namespace cardmatch
