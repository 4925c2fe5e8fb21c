#include "decoder.h"
#include "runtime_library.h"
#include "shrinking.h"

#include <QtEndian>

#include <tiffio.h>

#include <array>

namespace cardmatch {
namespace {

struct TiffCalls {
    TiffCalls() { // They would write to the terminal.
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    }

    /// Release 4.5.0 changed the library's version number.
    RuntimeLibrary library{"tiff", TIFFLIB_VERSION >= 20221213 ? 6 : 5, PictureProblem::NoDecoder};
    CARD_MATCH_IMPORT(TIFFSetErrorHandler);
    CARD_MATCH_IMPORT(TIFFSetWarningHandler);
    CARD_MATCH_IMPORT(TIFFOpen);
    CARD_MATCH_IMPORT(TIFFClose);
    CARD_MATCH_IMPORT(TIFFGetField);
    CARD_MATCH_IMPORT(TIFFRGBAImageBegin);
    CARD_MATCH_IMPORT(TIFFRGBAImageGet);
    CARD_MATCH_IMPORT(TIFFRGBAImageEnd);
};

const TiffCalls& libtiff() {
    static const TiffCalls calls;
    return calls;
}

/// Uses libtiff itself, to hold only one strip, or one row of tiles, at a time.
class TiffDecoder final : public Decoder {
public:
    explicit TiffDecoder(const QString& path)
        // "m" keeps it from mapping the whole file into memory.
        : tiff_(libtiff().TIFFOpen(QFile::encodeName(path).constData(), "rm"),
                libtiff().TIFFClose) {
        if (!tiff_) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
        size_ = {static_cast<int>(field(TIFFTAG_IMAGEWIDTH)),
                 static_cast<int>(field(TIFFTAG_IMAGELENGTH))};
        requireUsableSize(size_);
        const std::uint32_t rows = std::max(field(TIFFTAG_TILELENGTH), field(TIFFTAG_ROWSPERSTRIP));
        stripHeight_ =
            rows == 0 ? size_.height() : static_cast<int>(std::min<qint64>(rows, size_.height()));

        std::array<char, 1024> complaint{};
        if (libtiff().TIFFRGBAImageBegin(&reading_, tiff_.get(), 1, complaint.data()) == 0) {
            throw UnusablePicture(PictureProblem::UnusualTiff);
        }
        release_.reset(&reading_);
        reading_.req_orientation = reading_.orientation; // It is cheaper to turn the small picture.
    }

    qint64 memoryNeeded() const override {
        // A strip as it is stored, unpacked and converted.
        const qint64 bytesInPixel = 2 * (reading_.samplesperpixel * reading_.bitspersample / 8) + 4;
        return bytesInPixel * pixelsIn({size_.width(), stripHeight_}) + memoryToShrink(size_);
    }

    DecodedPicture decode(const std::stop_token& stop) override {
        std::uint32_t size = 0;
        const char* profile = nullptr;
        libtiff().TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &size, &profile);
        strip_.resize(pixelsIn({size_.width(), stripHeight_}));
        return {.image = shrunkInBands(
                    size_, [this](int count) { return nextRows(count); }, stop),
                .colors = colorsOfProfile({profile, qsizetype{size}}),
                .uprighting = uprightingFor(reading_.orientation)};
    }

private:
    /// Zero if the file does not have it.
    std::uint32_t field(std::uint32_t tag) const {
        std::uint32_t value = 0;
        libtiff().TIFFGetField(tiff_.get(), tag, &value);
        return value;
    }

    void readStrip() {
        reading_.row_offset = nextRow_;
        const int height = std::min(stripHeight_, size_.height() - nextRow_);
        if (libtiff().TIFFRGBAImageGet(&reading_, strip_.data(), size_.width(), height) == 0) {
            throw UnusablePicture(PictureProblem::Damaged);
        }
    }

    QImage nextRows(int count) {
        QImage rows = allocated({size_.width(), count, QImage::Format_RGBA8888_Premultiplied});
        for (int y = 0; y < count; ++y, ++nextRow_) {
            const qint64 rowInStrip = nextRow_ % stripHeight_;
            if (rowInStrip == 0) {
                readStrip();
            }
            qToLittleEndian<quint32>(&strip_.at(rowInStrip * size_.width()), size_.width(),
                                     rows.scanLine(y));
        }
        return rows;
    }

    std::unique_ptr<TIFF, decltype(TiffCalls::TIFFClose)> tiff_;
    TIFFRGBAImage reading_{};
    std::unique_ptr<TIFFRGBAImage, decltype(TiffCalls::TIFFRGBAImageEnd)> release_{
        nullptr, libtiff().TIFFRGBAImageEnd};
    QSize size_;
    int stripHeight_ = 0;
    int nextRow_ = 0;
    std::vector<std::uint32_t> strip_;
};

} // namespace

std::unique_ptr<Decoder> openTiffDecoder(QFile& file) {
    return std::make_unique<TiffDecoder>(file.fileName());
}

} // namespace cardmatch
