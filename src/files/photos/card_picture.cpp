#include "card_picture.h"

#include "downscaling.h"
#include "picture_problem.h"

#include <QBuffer>
#include <QTransform>

#include <algorithm>
#include <span>

namespace cardmatch {
namespace {

constexpr int preparedJpegQuality = 88;

/// Rows of 32-bit pixels have no padding between them.
std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(pixelsIn(image.size()))};
}

bool hasTransparency(const QImage& image) {
    return image.hasAlphaChannel() &&
           std::ranges::any_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) != 255; });
}

/// Line art is mostly flat areas, around whose edges JPEG would leave specks.
bool isLineArt(const QImage& image) {
    const std::span<const QRgb> pixels = pixelsOf(image);
    std::size_t repeats = 0;
    for (std::size_t index = 1; index < pixels.size(); ++index) {
        repeats += pixels[index] == pixels[index - 1] ? 1 : 0;
    }
    return 3 * repeats >= 2 * pixels.size();
}

QImage oriented(QImage image, Orientation orientation) {
    // QTransform has exact, quick paths for mirroring and for quarter turns, but not for both.
    const auto factor = [&](QImageIOHandler::Transformation part) {
        return orientation.testFlag(part) ? -1 : 1;
    };
    image = image.transformed(QTransform::fromScale(factor(QImageIOHandler::TransformationMirror),
                                                    factor(QImageIOHandler::TransformationFlip)));
    if (orientation.testFlag(QImageIOHandler::TransformationRotate90)) {
        image = image.transformed(QTransform().rotate(90));
    }
    return allocated(std::move(image));
}

} // namespace

CardPicture encodeForCard(DecodedPicture picture) {
    QImage image = oriented(std::move(picture.image), picture.orientation);
    const bool transparent = hasTransparency(image);
    const bool asPng = transparent || (!picture.isPhoto && isLineArt(image));
    image.convertTo(transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (picture.colorSpace.isValid() && picture.colorSpace != QColorSpace::SRgb) {
        image.applyColorTransform(picture.colorSpace.transformationToColorSpace(QColorSpace::SRgb));
    }

    CardPicture result{.suffix = asPng ? ".png" : ".jpg"};
    QBuffer buffer(&result.bytes);
    if (!(asPng ? image.save(&buffer, "png") : image.save(&buffer, "jpeg", preparedJpegQuality))) {
        throw UnusablePicture(PictureProblem::NoDecoder);
    }
    return result;
}

} // namespace cardmatch
