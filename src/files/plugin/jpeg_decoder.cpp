#include "formats_plugin.h"

#include <QScopeGuard>

#include <csetjmp>
#include <cstdio>

// Each of these needs what stands above it.
#include <jerror.h>
#include <jpeglib.h>

namespace cardmatch {
namespace {

/// A JPEG is decoded at the fewest eighths of its size that leave it this long.
constexpr unsigned shortestReducedSide = 960;

[[noreturn]] void abortDecoding(j_common_ptr jpeg) {
    std::longjmp(*static_cast<std::jmp_buf*>(jpeg->client_data), 1);
}

/// libjpeg fails by a long jump, so `calls` must hold nothing that has a destructor.
void guarded(jpeg_decompress_struct& jpeg, const std::function<void()>& calls) {
    if (setjmp(*static_cast<std::jmp_buf*>(jpeg.client_data)) != 0) {
        requireUsable(jpeg.err->msg_code == JERR_OUT_OF_MEMORY);
        throw std::bad_alloc();
    }
    calls();
}

/// Whether the file ends in its last scan. If that is cut short, another warning follows, though
/// not with arithmetic coding.
bool mayLackOnlyItsEndMarker(const jpeg_decompress_struct& jpeg) {
    const auto isWhole = [](const auto& missingBits) {
        return std::ranges::count(missingBits, 0) == DCTSIZE2;
    };
    return jpeg.arith_code == FALSE && jpeg.input_scan_number > 0 &&
           (jpeg.coef_bits == nullptr
                ? jpeg.comps_in_scan == jpeg.num_components
                : std::ranges::all_of(std::span(jpeg.coef_bits, jpeg.num_components), isWhole));
}

/// Other warnings, such as stray bytes between segments, are common in sound photos.
void abortIfPixelsAreLost(j_common_ptr jpeg, int /*level*/) {
    const int code = jpeg->err->msg_code;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
        (code == JWRN_JPEG_EOF &&
         !mayLackOnlyItsEndMarker(*reinterpret_cast<j_decompress_ptr>(jpeg)))) {
        abortDecoding(jpeg);
    }
}

/// All but the pixels.
DecodedPicture readHeader(jpeg_decompress_struct& jpeg, std::FILE* file) {
    JOCTET* profile = nullptr;
    unsigned size = 0;
    guarded(jpeg, [&] {
        jpeg_CreateDecompress(&jpeg, JPEG_LIB_VERSION, sizeof(jpeg));
        jpeg_stdio_src(&jpeg, file);
        jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xffff); // EXIF
        jpeg_save_markers(&jpeg, JPEG_APP0 + 2, 0xffff); // The profile
        jpeg_read_header(&jpeg, TRUE);
        jpeg_read_icc_profile(&jpeg, &profile, &size);
    });
    DecodedPicture picture{.colorSpace = colorSpaceOf(QByteArrayView(profile, size).toByteArray()),
                           .isPhoto = true};
    std::free(profile);
    for (const auto* marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
        if (const QByteArrayView content(marker->data, marker->data_length);
            content.startsWith("Exif") && picture.exif.isEmpty()) {
            picture.exif = content.toByteArray();
        }
    }
    return picture;
}

} // namespace

// Qt's reader fills what is damaged or missing with grey, and reports success.
DecodedPicture FormatsPlugin::decodeJpeg(QFile& file, const MemoryClaim& claim) const {
    std::FILE* const stream = std::fopen(QFile::encodeName(file.fileName()).constData(), "rbe");
    requireUsable(stream != nullptr, UnusableFile::unreadable());
    std::jmp_buf escape;
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors), .client_data = &escape};
    errors.error_exit = abortDecoding;
    errors.emit_message = abortIfPixelsAreLost;
    const auto release = qScopeGuard([&] {
        jpeg_destroy_decompress(&jpeg);
        std::fclose(stream);
    });
    DecodedPicture picture = readHeader(jpeg, stream);
    const qint64 pixels =
        checkedPixels({static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)});
    const unsigned longSide = std::max(jpeg.image_width, jpeg.image_height);
    jpeg.scale_denom = 8;
    jpeg.scale_num = std::min(8U, (8 * shortestReducedSide + longSide - 1) / longSide);
    jpeg.out_color_space = jpeg.num_components == 4 ? JCS_CMYK : JCS_EXT_RGBX;
    // A progressive picture is held whole until its last scan.
    const int heldBytes = jpeg_has_multiple_scans(&jpeg) == FALSE ? 0 : 2 * jpeg.num_components;
    claim(pixels * heldBytes + 4 * pixels * jpeg.scale_num * jpeg.scale_num / 64);

    guarded(jpeg, [&] { jpeg_start_decompress(&jpeg); });
    QImage& image = picture.image;
    image = allocated({static_cast<int>(jpeg.output_width), static_cast<int>(jpeg.output_height),
                       QImage::Format_RGBX8888});
    for (int y = 0; y < image.height(); ++y) {
        JSAMPROW row = image.scanLine(y);
        guarded(jpeg, [&] { jpeg_read_scanlines(&jpeg, &row, 1); });
    }
    // JPEG stores CMYK inverted, so a colour is roughly each ink multiplied by the black.
    if (jpeg.out_color_space == JCS_CMYK) {
        image.reinterpretAsFormat(QImage::Format_RGBA8888);
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        image.reinterpretAsFormat(QImage::Format_ARGB32);
        image.convertTo(QImage::Format_RGB32);
    }
    return picture;
}

} // namespace cardmatch
