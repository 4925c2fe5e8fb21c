#include "decoder.h"
#include "picture_problem.h"
#include "shrinking.h"

#include <png.h>

#include <csetjmp>

namespace cardmatch {
namespace {

struct PngState {
    PngState() {
        if (info == nullptr) {
            png_destroy_read_struct(&png, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    ~PngState() { png_destroy_read_struct(&png, &info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngState)

    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
};

/// Uses libpng itself, to shrink a picture of any size without ever holding it whole.
class PngDecoder final : public Decoder {
public:
    explicit PngDecoder(QFile& file) {
        guarded([&] {
            png_set_read_fn(png_, &file, readBytes);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_read_info(png_, info_);
        });
        size_ = {static_cast<int>(png_get_image_width(png_, info_)),
                 static_cast<int>(png_get_image_height(png_, info_))};
        requireUsableSize(size_);
    }

    qint64 memoryNeeded() const override {
        return memoryToShrink(size_) + (isInterlaced() ? 4 * pixelsIn(size_) : 0);
    }

    DecodedPicture decode(const std::stop_token& stop) override {
        guarded([this] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
            passes_ = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });
        const auto next = [&](int count) { return nextRows(count, stop); };
        const QImage image =
            isInterlaced() ? shrunk(next(size_.height()), stop) : shrunkInBands(size_, next, stop);
        if (stop.stop_requested()) {
            return {};
        }
        guarded([this] { png_read_end(png_, info_); }); // EXIF may follow the pixels.
        return {.image = image, .colors = colors(), .uprighting = uprighting()};
    }

private:
    static void readBytes(png_structp png, png_bytep bytes, std::size_t count) {
        const auto wanted = static_cast<qint64>(count);
        auto* file = static_cast<QFile*>(png_get_io_ptr(png));
        if (file->read(reinterpret_cast<char*>(bytes), wanted) != wanted) {
            png_error(png, "The file ends early.");
        }
    }

    /// libpng fails by a long jump, so `calls` must hold nothing that has a destructor.
    template <typename Calls>
    void guarded(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        calls();
    }

    bool isInterlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }

    QImage nextRows(int count, const std::stop_token& stop) {
        QImage rows = allocated({size_.width(), count, QImage::Format_RGBA8888});
        for (int step = 0; step < passes_ * count && !stop.stop_requested(); ++step) {
            png_bytep row = rows.scanLine(step % count);
            guarded([&] { png_read_row(png_, row, nullptr); });
        }
        return rows;
    }

    QColorSpace colors() const {
        png_charp name = nullptr;
        int compression = 0;
        png_bytep bytes = nullptr;
        png_uint_32 size = 0;
        png_get_iCCP(png_, info_, &name, &compression, &bytes, &size);
        return colorsOfProfile(QByteArrayView(bytes, size).toByteArray());
    }

    Uprighting uprighting() const {
        png_bytep bytes = nullptr;
        png_uint_32 size = 0;
        png_get_eXIf_1(png_, info_, &size, &bytes);
        return uprightingIn({bytes, qsizetype{size}});
    }

    PngState state_;
    png_structp png_ = state_.png;
    png_infop info_ = state_.info;
    QSize size_;
    int passes_ = 1;
};

} // namespace

std::unique_ptr<Decoder> openPngDecoder(QFile& file) {
    return std::make_unique<PngDecoder>(file);
}

} // namespace cardmatch
