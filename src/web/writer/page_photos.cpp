#include "page_photos.h"

#include "file_error.h"
#include "page_content.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>
#include <QSvgRenderer>

namespace cardmatch {
namespace {

constexpr QSize photoRoom{longestPagePhotoSide, longestPagePhotoSide};

QImage rasterized(const QByteArray& document) {
    QSvgRenderer drawing;
    drawing.setFramesPerSecond(0); // An animated file would start a timer.
    if (!drawing.load(document) || drawing.viewBoxF().isEmpty()) {
        return {};
    }
    const QSizeF size = drawing.viewBoxF().size().scaled(photoRoom, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

QImage decoded(QByteArray content) {
    QBuffer buffer(&content);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return reader.read();
}

/// JPEG would lose transparency, and leave specks around the edges of line art.
QByteArray formatFor(const QString& name) {
    if (name.endsWith(".jpg")) {
        return "jpeg";
    }
    return QImageWriter::supportedImageFormats().contains("webp") ? "webp" : "png";
}

/// Empty if it fails.
QByteArray encoded(const QImage& image, QSize size, const QByteArray& format) {
    const QImage scaled =
        image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                     : QImage::Format_RGB32);
    // A QImage passes on the comments and the profile of its file. This one has only the pixels.
    const QImage pixels(scaled.constBits(), scaled.width(), scaled.height(), scaled.format());
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(format == "png" ? -1 : 78);
    writer.setOptimizedWrite(true);
    return writer.write(pixels) ? buffer.data() : QByteArray();
}

} // namespace

PagePhoto PagePhoto::of(const QString& name, const QByteArray& content) {
    const QImage image = name.endsWith(".svg") ? rasterized(content) : decoded(content);
    const QByteArray format = formatFor(name);
    QSize size = image.size().scaled(photoRoom, Qt::KeepAspectRatio).boundedTo(image.size());
    QByteArray bytes = image.isNull() ? QByteArray() : encoded(image, size, format);
    while (bytes.size() > mostPagePhotoBytes) {
        size *= 0.8;
        bytes = encoded(image, size, format);
    }
    if (bytes.isEmpty()) {
        throw FileError(
            tr("The picture %1 is damaged. Leave its pair out, or make the deck again.").arg(name));
    }
    return {.mediaType = "image/" + format, .bytes = bytes};
}

} // namespace cardmatch
