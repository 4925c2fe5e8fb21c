#include "page_assets.h"
#include "page_content.h"
#include "page_html.h"
#include "prepare_pictures.h"

#include <QBuffer>
#include <QImageWriter>

namespace cardmatch {

std::string photoAsset(const QString& name, const QByteArray& content) {
    const QImage image =
        name.endsWith(".svg") ? drawnSvg(content, longestPagePhotoSide) : uprightImage(content);
    // JPEG would lose transparency, and leave specks around the edges of line art.
    const QByteArray other =
        QImageWriter::supportedImageFormats().contains("webp") ? "webp" : "png";
    const QByteArray format = name.endsWith(".jpg") ? "jpeg" : other;
    QByteArray bytes;
    int side = std::min(longestPagePhotoSide, std::max(image.width(), image.height()));
    do {
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        writer.setQuality(format == "png" ? -1 : 78);
        writer.setOptimizedWrite(true);
        bytes = writer.write(downscaled(image, side)) ? buffer.data() : QByteArray();
        side = side * 4 / 5;
    } while (bytes.size() > mostPagePhotoBytes);
    if (bytes.isEmpty()) {
        throw FileError(
            QCoreApplication::translate(
                "cardmatch::PagePhoto",
                "The picture %1 is damaged. Leave its pair out, or make the deck again.")
                .arg(name));
    }
    return fileElement(name.toStdString(), bytes.toBase64().toStdString(),
                       "image/" + format.toStdString());
}

} // namespace cardmatch
