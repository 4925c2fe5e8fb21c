#include "formats_plugin.h"

#include <qrencode.h>

namespace cardmatch {

QImage FormatsPlugin::qrCodeOf(const QByteArray& text) const {
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.constData(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!code) {
        return {};
    }
    QImage image(QSize(1, 1) * (code->width + 2 * margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int index = 0; index < code->width * code->width; ++index) {
        if ((code->data[index] & 1) != 0) {
            image.setPixelColor(margin + index % code->width, margin + index / code->width,
                                Qt::black);
        }
    }
    return image;
}

} // namespace cardmatch
