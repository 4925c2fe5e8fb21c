#include "formats_plugin.h"

#include <algorithm>
#include <csetjmp>
#include <cstdio>

// Each of these needs what stands above it.
#include <jerror.h>
#include <jpeglib.h>

namespace cardmatch {
namespace {

/// A JPEG is decoded at the fewest eighths of its size that leave it this long.
constexpr unsigned shortestReducedSide = 960;

constexpr int exifMarker = JPEG_APP0 + 1;
constexpr int profileMarker = JPEG_APP0 + 2;

/// JPEG stores CMYK inverted. Without the printer's profile this is only an approximation.
void convertCmykToRgb(QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            uchar* pixel = image.scanLine(y) + 4 * x;
            for (uchar& channel : std::span(pixel, 3)) {
                channel = static_cast<uchar>(channel * pixel[3] / 255);
            }
            pixel[3] = 255;
        }
    }
}

/// Uses libjpeg itself, because Qt's reader fills what is damaged or missing with grey and reports
/// success.
class JpegDecoder final : public Decoder {
public:
    explicit JpegDecoder(const QString& path)
        : file_(std::fopen(QFile::encodeName(path).constData(), "rbe"), closeFile) {
        if (!file_) {
            throw UnusablePicture(PictureProblem::Unreadable);
        }
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = abortDecoding;
        errors_.emit_message = abortIfPixelsAreLost;
        guarded([this] {
            jpeg_CreateDecompress(&jpeg_, JPEG_LIB_VERSION, sizeof(jpeg_));
            jpeg_stdio_src(&jpeg_, file_.get());
            jpeg_save_markers(&jpeg_, exifMarker, 0xffff);
            jpeg_save_markers(&jpeg_, profileMarker, 0xffff);
            jpeg_read_header(&jpeg_, TRUE);
            isProgressive_ = jpeg_has_multiple_scans(&jpeg_) != FALSE;
        });
        requireUsableSize(
            {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)});
        const unsigned longSide = std::max(jpeg_.image_width, jpeg_.image_height);
        jpeg_.scale_denom = 8;
        jpeg_.scale_num = std::min(8U, (8 * shortestReducedSide + longSide - 1) / longSide);
    }

    qint64 memoryNeeded() const override {
        const QSize reduced(static_cast<int>(jpeg_.image_width * jpeg_.scale_num / 8),
                            static_cast<int>(jpeg_.image_height * jpeg_.scale_num / 8));
        qint64 bytes = 4 * pixelsIn(reduced);
        if (isProgressive_) { // A progressive picture is held whole until its last scan.
            for (const auto& component : std::span(jpeg_.comp_info, jpeg_.num_components)) {
                bytes +=
                    qint64{sizeof(JBLOCK)} * component.width_in_blocks * component.height_in_blocks;
            }
        }
        return bytes;
    }

    DecodedPicture decode(const Cancelled& cancelled) override {
        cancelled_ = &cancelled;
        progress_.progress_monitor = abortIfCancelled;
        jpeg_.progress = &progress_;
        const bool isCmyk = jpeg_.num_components == 4;
        jpeg_.out_color_space = isCmyk ? JCS_CMYK : JCS_EXT_RGBX;
        DecodedPicture picture{.colorSpace = colorSpace(), .exif = exif(), .isPhoto = true};
        guarded([this] { jpeg_start_decompress(&jpeg_); });
        picture.image = allocated({static_cast<int>(jpeg_.output_width),
                                   static_cast<int>(jpeg_.output_height), QImage::Format_RGBX8888});
        for (int y = 0; y < picture.image.height(); ++y) {
            JSAMPROW row = picture.image.scanLine(y);
            guarded([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
        }
        if (isCmyk) {
            convertCmykToRgb(picture.image);
        }
        return picture;
    }

private:
    static void closeFile(std::FILE* file) { std::fclose(file); }

    static JpegDecoder& ownerOf(j_common_ptr jpeg) {
        return *static_cast<JpegDecoder*>(jpeg->client_data);
    }

    [[noreturn]] static void abortDecoding(j_common_ptr jpeg) {
        std::longjmp(ownerOf(jpeg).escape_, 1);
    }

    static void abortIfCancelled(j_common_ptr jpeg) {
        if (*ownerOf(jpeg).cancelled_) {
            abortDecoding(jpeg);
        }
    }

    /// Other warnings, such as stray bytes between segments, are common in sound photos.
    static void abortIfPixelsAreLost(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
            (code == JWRN_JPEG_EOF && !ownerOf(jpeg).mayLackOnlyItsEndMarker())) {
            abortDecoding(jpeg);
        }
    }

    /// Whether the file ends in its last scan. If that is cut short, another warning follows,
    /// though not with arithmetic coding.
    bool mayLackOnlyItsEndMarker() const {
        if (jpeg_.arith_code != FALSE || jpeg_.input_scan_number == 0) {
            return false;
        }
        if (jpeg_.coef_bits == nullptr) {
            return !isProgressive_;
        }
        return std::ranges::all_of(
            std::span(jpeg_.coef_bits, jpeg_.num_components),
            [](const auto& missingBits) { return std::ranges::count(missingBits, 0) == DCTSIZE2; });
    }

    /// libjpeg fails by a long jump, so `calls` must hold nothing that has a destructor.
    template <typename Calls>
    void guarded(Calls calls) {
        if (setjmp(escape_) != 0) {
            throw UnusablePicture(errors_.msg_code == JERR_OUT_OF_MEMORY
                                      ? PictureProblem::OutOfMemory
                                      : PictureProblem::Damaged);
        }
        calls();
    }

    QColorSpace colorSpace() {
        JOCTET* bytes = nullptr;
        unsigned size = 0;
        guarded([&] { jpeg_read_icc_profile(&jpeg_, &bytes, &size); });
        const QByteArray profile = QByteArrayView(bytes, size).toByteArray();
        std::free(bytes);
        return colorSpaceOf(profile);
    }

    QByteArray exif() const {
        for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const QByteArrayView content(marker->data, marker->data_length);
            if (marker->marker == exifMarker && content.startsWith("Exif")) {
                return content.toByteArray();
            }
        }
        return {};
    }

    std::unique_ptr<std::FILE, void (*)(std::FILE*)> file_;
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    jpeg_decompress_struct jpeg_{};
    /// Frees what libjpeg holds, also when the constructor throws.
    std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> release_{
        &jpeg_, jpeg_destroy_decompress};
    std::jmp_buf escape_{};
    const Cancelled* cancelled_ = nullptr;
    bool isProgressive_ = false;
};

} // namespace

std::unique_ptr<Decoder> FormatsPlugin::openJpeg(QFile& file) const {
    return std::make_unique<JpegDecoder>(file.fileName());
}

} // namespace cardmatch
