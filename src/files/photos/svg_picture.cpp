#include "decoder.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace cardmatch {

// Qt would read any link but one with data from the disk, and an embedded SVG could hold such links
// in turn, so both are refused.
qint64 embeddedPixels(const QByteArray& document) {
    const QString refusal = UnusableFile::tr("an SVG that needs other files; export it as PNG");
    qint64 pixels = 0;
    QXmlStreamReader xml(document);
    xml.setNamespaceProcessing(false); // As Qt Svg reads it.
    for (; !xml.atEnd(); xml.readNext()) {
        requireUsable(xml.processingInstructionTarget() != u"xml-stylesheet", refusal);
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            if (xml.name().endsWith(u"image", Qt::CaseInsensitive) &&
                attribute.qualifiedName().endsWith(u"href")) {
                const QStringList link = attribute.value().trimmed().toString().split("base64,");
                QByteArray bytes = QByteArray::fromBase64(link.value(1).toLatin1());
                const QByteArray format = pictureFormatOf(bytes);
                requireUsable(link.size() == 2 && link[0].startsWith("data:"), refusal);
                requireUsable(!format.isEmpty() && format != "svg", refusal);
                QBuffer buffer(&bytes);
                pixels = checkedPixels(QImageReader(&buffer).size(), pixels);
            }
        }
    }
    requireUsable(!xml.hasError());
    return pixels;
}

QImage drawnSvg(const QByteArray& document, int longSide) {
    QSvgRenderer svg;
    svg.setFramesPerSecond(0); // An animated file would start a timer.
    if (!svg.load(document) || svg.viewBoxF().isEmpty()) {
        return {};
    }
    const QSizeF size = svg.viewBoxF().size().scaled(longSide, longSide, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    svg.render(&painter);
    painter.end();
    return image;
}

} // namespace cardmatch
