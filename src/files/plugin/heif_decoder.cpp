#include "formats_plugin.h"

#include <QVersionNumber>
#include <QtEndian>

#include <libheif/heif.h>

namespace cardmatch {
namespace {

void requireHeifSuccess(const heif_error& error) {
    if (error.code == heif_error_Memory_allocation_error) {
        throw std::bad_alloc();
    }
    requireUsable(error.subcode != heif_suberror_Unsupported_codec &&
                      error.code != heif_error_Plugin_loading_error,
                  UnusableFile::tr(
                      "libheif has no decoder for it; for HEIC, install libheif-plugin-libde265"));
    requireUsable(error.code == heif_error_Ok);
}

/// The content of the box that describes the file's pictures, or nothing.
QByteArray metaBoxOf(QFile& file) {
    for (QByteArray head; (head = file.read(8)).size() == 8;) {
        const qint64 size = qint64{qFromBigEndian<quint32>(head.constData())} - 8;
        if (head.endsWith("meta") || size < 0 || !file.seek(file.pos() + size)) {
            return file.read(std::clamp(size, 0LL, mebibyte));
        }
    }
    return {};
}

QColorSpace colorsOf(const heif_image_handle* handle) {
    if (const auto size = heif_image_handle_get_raw_color_profile_size(handle)) {
        QByteArray profile(static_cast<qsizetype>(size), 0);
        heif_image_handle_get_raw_color_profile(handle, profile.data());
        return colorSpaceOf(profile);
    }
    heif_color_profile_nclx* named = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &named).code != heif_error_Ok) {
        return {};
    }
    const std::shared_ptr<void> owner(named, heif_nclx_color_profile_free);
    if (named->color_primaries != heif_color_primaries_SMPTE_EG_432_1 &&
        named->color_primaries != heif_color_primaries_ITU_R_BT_2020_2_and_2100_0) {
        return {};
    }
    return {{named->color_primary_white_x, named->color_primary_white_y},
            {named->color_primary_red_x, named->color_primary_red_y},
            {named->color_primary_green_x, named->color_primary_green_y},
            {named->color_primary_blue_x, named->color_primary_blue_y},
            QColorSpace::TransferFunction::SRgb};
}

QByteArray exifOf(const heif_image_handle* handle) {
    heif_item_id id = 0;
    heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &id, 1);
    QByteArray block(static_cast<qsizetype>(heif_image_handle_get_metadata_size(handle, id)), 0);
    heif_image_handle_get_metadata(handle, id, block.data());
    // The first four bytes say how many more come before the EXIF data.
    return block.size() < 4 ? "" : block.mid(qint64{4} + qFromBigEndian<quint32>(block.data()));
}

QImage pixelsOf(const heif_image_handle* handle) {
    const bool hasAlpha = heif_image_handle_has_alpha_channel(handle) != 0;
    heif_image* image = nullptr;
    requireHeifSuccess(heif_decode_image(
        handle, &image, heif_colorspace_RGB,
        hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB, nullptr));
    const std::shared_ptr<void> owner(image, heif_image_release);
    int stride = 0;
    const uchar* pixels = heif_image_get_plane_readonly(image, heif_channel_interleaved, &stride);
    const QImage whole(pixels, heif_image_get_width(image, heif_channel_interleaved),
                       heif_image_get_height(image, heif_channel_interleaved), stride,
                       hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    checkedPixels(whole.size());
    return allocated(whole.convertToFormat(hasAlpha ? QImage::Format_ARGB32_Premultiplied
                                                    : QImage::Format_RGB32));
}

} // namespace

DecodedPicture FormatsPlugin::decodeHeif(QFile& file, const MemoryClaim& claim) const {
    const QByteArray meta = metaBoxOf(file);
    const std::shared_ptr<heif_context> context(heif_context_alloc(), heif_context_free);
    const heif_error opening = heif_context_read_from_file(
        context.get(), QFile::encodeName(file.fileName()).constData(), nullptr);
    // Recent iPhones add a tone map, which libheif takes for damage before version 1.18.
    requireUsable(opening.code == heif_error_Ok || !meta.contains("tmap") ||
                      QVersionNumber::fromString(heif_get_version()) >= QVersionNumber(1, 18),
                  UnusableFile::tr("this system's libheif is too old for it; install "
                                   "libheif 1.18 or later, or export the photo as JPEG"));
    requireHeifSuccess(opening);
    heif_image_handle* handle = nullptr;
    requireHeifSuccess(heif_context_get_primary_image_handle(context.get(), &handle));
    const std::shared_ptr<void> owner(handle, heif_image_handle_release);
    // libheif holds the whole picture twice or more, as it turns it and converts its colours.
    claim(8 * checkedPixels(
                  {heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)}));
    // It applies a rotation or a mirroring, which EXIF only repeats, and before version 1.16
    // cannot be asked if there is one.
    const bool isTurned = meta.isEmpty() || meta.contains("irot") || meta.contains("imir");
    return {pixelsOf(handle), colorsOf(handle), isTurned ? "" : exifOf(handle), true};
}

} // namespace cardmatch
