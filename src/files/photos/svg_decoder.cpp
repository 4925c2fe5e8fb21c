#include "decoder.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace cardmatch {
namespace {

/// The pixels in the picture that a link embeds. Qt would read any other link from the disk, and
/// an embedded SVG could hold such links in turn, so both are refused.
qint64 embeddedPixels(QStringView link) {
    const QStringView marker = u"base64,";
    const qsizetype start = link.lastIndexOf(marker);
    if (!link.trimmed().startsWith(u"data:") || start < 0) {
        throw UnusablePicture(PictureProblem::SvgNeedsOtherFiles);
    }
    QByteArray bytes = QByteArray::fromBase64(link.sliced(start + marker.size()).toLatin1());
    if (pictureFormatOf(bytes).value_or(PictureFormat::Svg) == PictureFormat::Svg) {
        throw UnusablePicture(PictureProblem::SvgNeedsOtherFiles);
    }
    QBuffer buffer(&bytes);
    const QSize size = QImageReader(&buffer).size();
    requireUsableSize(size);
    return pixelsIn(size);
}

/// The pixels in all embedded pictures. Throws unless the document is whole and self-contained.
qint64 examineSvg(const QByteArray& document) {
    qint64 pixels = 0;
    QXmlStreamReader xml(document);
    xml.setNamespaceProcessing(false); // As Qt Svg reads it.
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet") {
            throw UnusablePicture(PictureProblem::SvgNeedsOtherFiles);
        }
        if (xml.isStartElement() && xml.name().endsWith(u"image", Qt::CaseInsensitive)) {
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                if (attribute.qualifiedName().endsWith(u"href")) {
                    pixels += embeddedPixels(attribute.value());
                }
            }
        }
    }
    if (xml.hasError()) {
        throw UnusablePicture(PictureProblem::Damaged);
    }
    return pixels;
}

class SvgDecoder final : public Decoder {
public:
    explicit SvgDecoder(QFile& file) : file_(file) {
        // Without one, Qt would end the program at the first text.
        if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
            throw UnusablePicture(PictureProblem::NoDecoder);
        }
        if (file.size() > qint64{mostSvgMegabytes} * 1'000'000) {
            throw UnusablePicture(PictureProblem::SvgTooLarge);
        }
    }

    /// Generous, since neither the shapes nor the embedded pictures have been counted yet.
    qint64 memoryNeeded() const override { return 100 * file_.size(); }

    DecodedPicture decode(const Cancelled& /*cancelled*/) override {
        const QByteArray document = file_.seek(0) ? file_.readAll() : QByteArray();
        const qint64 pixels = examineSvg(document);
        if (pixels / 1'000'000 > mostMegapixels) {
            throw UnusablePicture(PictureProblem::TooManyPixels);
        }
        allowQtToAllocate(4 * pixels);
        QSvgRenderer svg;
        svg.setFramesPerSecond(0); // An animated file would start a timer.
        if (!svg.load(document) || svg.viewBoxF().isEmpty()) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        const QSizeF size = svg.viewBoxF().size().scaled(longestPreparedSide, longestPreparedSide,
                                                         Qt::KeepAspectRatio);
        QImage image =
            allocated({size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied});
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        svg.render(&painter);
        painter.end();
        return {.image = image};
    }

private:
    QFile& file_;
};

} // namespace

std::unique_ptr<Decoder> openSvgDecoder(QFile& file) {
    return std::make_unique<SvgDecoder>(file);
}

} // namespace cardmatch
