#include "picture_problem.h"

#include <QCoreApplication>

namespace cardmatch {
namespace {

class PictureReasons {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PictureReasons)

public:
    static QString of(PictureProblem problem) {
        using enum PictureProblem;
        switch (problem) {
        case Missing:
            return tr("no such file");
        case Unreadable:
            return tr("cannot be read; check its permissions");
        case BadName:
            return tr("its name is not valid text; rename it");
        case Empty:
            return tr("an empty file");
        case NoPicture:
            return tr("not a JPEG, PNG, WebP, GIF, BMP, TIFF, SVG or HEIC picture");
        case CameraRaw:
            return tr("a camera's raw file; export it as JPEG");
        case Damaged:
            return tr("a damaged or incomplete picture");
        case UnreadableTiff:
            return tr("a damaged TIFF, or a kind that cannot be read; export it as JPEG or PNG");
        case TooManyPixels:
            return tr("larger than the limit of %1 megapixels").arg(mostMegapixels);
        case SideTooLong:
            return tr("wider or taller than the limit of %L1 pixels").arg(longestOriginalSide);
        case SvgTooLarge:
            return tr("larger than the limit of %1 MB for SVG").arg(mostSvgMegabytes);
        case SvgNeedsOtherFiles:
            return tr("an SVG that needs other files; export it as PNG");
        case OutOfMemory:
            return tr("too large for this computer's memory");
        case NoDecoder:
            return tr("the library that reads this format is not available");
        case NoQtPlugin:
            return tr("to read WebP and TIFF, install qt6-image-formats-plugins");
        case OldHeifLibrary:
            return tr("this system's libheif is too old for it; install libheif 1.18 or later, or "
                      "export the photo as JPEG");
        case NoHeifCodec:
            return tr("libheif has no decoder for it; for HEIC, install libheif-plugin-libde265");
        }
        return {};
    }
};

} // namespace

QString reasonFor(PictureProblem problem) {
    return PictureReasons::of(problem);
}

} // namespace cardmatch
