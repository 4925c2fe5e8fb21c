#include "formats_plugin.h"

#include <QVersionNumber>
#include <QtEndian>

#include <libheif/heif.h>

namespace cardmatch {
namespace {

template <typename Object>
using HeifOwned = std::unique_ptr<Object, void (*)(const Object*)>;

void requireHeifSuccess(const heif_error& error) {
    if (error.code == heif_error_Ok) {
        return;
    }
    if (error.subcode == heif_suberror_Unsupported_codec ||
        error.code == heif_error_Plugin_loading_error) {
        throw UnusablePicture(PictureProblem::NoHeifCodec);
    }
    throw UnusablePicture(error.code == heif_error_Memory_allocation_error
                              ? PictureProblem::OutOfMemory
                              : PictureProblem::Damaged);
}

/// The content of the box that describes the file's pictures, or nothing.
QByteArray metaBoxOf(QFile& file) {
    for (qint64 offset = 0; file.seek(offset);) {
        const QByteArray head = file.read(8);
        const qint64 size = head.size() == 8 ? qFromBigEndian<quint32>(head.constData()) : 0;
        if (size < 8) {
            break;
        }
        if (head.endsWith("meta")) {
            return file.read(std::min(size - 8, mebibyte));
        }
        offset += size;
    }
    return {};
}

/// Whether there is a rotation or a mirroring. libheif applies these, and EXIF then only repeats
/// them. Before version 1.16 it cannot be asked.
bool hasOwnTransform(const QByteArray& meta) {
    return meta.isEmpty() || meta.contains("irot") || meta.contains("imir");
}

/// Recent iPhones add a tone map, which libheif takes for damage before version 1.18.
bool needsNewerLibheif(const QByteArray& meta) {
    return meta.contains("tmap") &&
           QVersionNumber::fromString(heif_get_version()) < QVersionNumber(1, 18);
}

class HeifDecoder final : public Decoder {
public:
    HeifDecoder(const QString& path, const QByteArray& meta)
        : hasOwnTransform_(hasOwnTransform(meta)) {
        const heif_error opening = heif_context_read_from_file(
            context_.get(), QFile::encodeName(path).constData(), nullptr);
        if (opening.code != heif_error_Ok && needsNewerLibheif(meta)) {
            throw UnusablePicture(PictureProblem::OldHeifLibrary);
        }
        requireHeifSuccess(opening);
        heif_image_handle* handle = nullptr;
        requireHeifSuccess(heif_context_get_primary_image_handle(context_.get(), &handle));
        handle_.reset(handle);
        size_ = {heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)};
        requireUsableSize(size_);
    }

    /// libheif holds the whole picture twice or more, as it turns it and converts its colours.
    qint64 memoryNeeded() const override { return 8 * pixelsIn(size_); }

    DecodedPicture decode(const Cancelled& /*cancelled*/) override {
        const bool hasAlpha = heif_image_handle_has_alpha_channel(handle_.get()) != 0;
        heif_image* image = nullptr;
        requireHeifSuccess(heif_decode_image(
            handle_.get(), &image, heif_colorspace_RGB,
            hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, nullptr));
        const HeifOwned<heif_image> owned(image, heif_image_release);

        int stride = 0;
        const uchar* pixels =
            heif_image_get_plane_readonly(image, heif_channel_interleaved, &stride);
        const QImage whole(pixels, heif_image_get_width(image, heif_channel_interleaved),
                           heif_image_get_height(image, heif_channel_interleaved), stride,
                           hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        requireUsableSize(whole.size());
        return {.image = allocated(whole.convertToFormat(
                    hasAlpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32)),
                .colorSpace = colorSpace(),
                .exif = hasOwnTransform_ ? QByteArray() : exif(),
                .isPhoto = true};
    }

private:
    QColorSpace colorSpace() const {
        if (const auto size = heif_image_handle_get_raw_color_profile_size(handle_.get())) {
            QByteArray profile(static_cast<qsizetype>(size), 0);
            heif_image_handle_get_raw_color_profile(handle_.get(), profile.data());
            return colorSpaceOf(profile);
        }
        heif_color_profile_nclx* named = nullptr;
        if (heif_image_handle_get_nclx_color_profile(handle_.get(), &named).code != heif_error_Ok) {
            return {};
        }
        const bool isWide =
            named->color_primaries == heif_color_primaries_SMPTE_EG_432_1 ||
            named->color_primaries == heif_color_primaries_ITU_R_BT_2020_2_and_2100_0;
        const QColorSpace colorSpace =
            !isWide ? QColorSpace()
                    : QColorSpace({named->color_primary_white_x, named->color_primary_white_y},
                                  {named->color_primary_red_x, named->color_primary_red_y},
                                  {named->color_primary_green_x, named->color_primary_green_y},
                                  {named->color_primary_blue_x, named->color_primary_blue_y},
                                  QColorSpace::TransferFunction::SRgb);
        heif_nclx_color_profile_free(named);
        return colorSpace;
    }

    QByteArray exif() const {
        heif_item_id id = 0;
        if (heif_image_handle_get_list_of_metadata_block_IDs(handle_.get(), "Exif", &id, 1) < 1) {
            return {};
        }
        const auto size = heif_image_handle_get_metadata_size(handle_.get(), id);
        QByteArray block(static_cast<qsizetype>(size), 0);
        heif_image_handle_get_metadata(handle_.get(), id, block.data());
        // The first four bytes say how many more come before the EXIF data.
        return size < 4 ? QByteArray()
                        : block.mid(qint64{4} + qFromBigEndian<quint32>(block.data()));
    }

    bool hasOwnTransform_;
    std::unique_ptr<heif_context, void (*)(heif_context*)> context_{heif_context_alloc(),
                                                                    heif_context_free};
    HeifOwned<heif_image_handle> handle_{nullptr, heif_image_handle_release};
    QSize size_;
};

} // namespace

std::unique_ptr<Decoder> FormatsPlugin::openHeif(QFile& file) const {
    return std::make_unique<HeifDecoder>(file.fileName(), metaBoxOf(file));
}

} // namespace cardmatch
