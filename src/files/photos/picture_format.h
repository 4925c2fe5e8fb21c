#pragma once

#include <QIODevice>
#include <QString>

#include <optional>

namespace cardmatch {

enum class PictureFormat { Jpeg, Png, WebP, Gif, Bmp, Tiff, Svg, Heif };

/// Judges by the first bytes. The device must be at its start, and is left there.
[[nodiscard]] std::optional<PictureFormat> pictureFormatOf(QIODevice& device);
[[nodiscard]] std::optional<PictureFormat> pictureFormatOf(const QByteArray& bytes);

[[nodiscard]] bool hasPictureSuffix(const QString& path);

/// Most raw files begin as a TIFF does, and read as one they give only a thumbnail.
[[nodiscard]] bool hasCameraRawSuffix(const QString& path);

} // namespace cardmatch
