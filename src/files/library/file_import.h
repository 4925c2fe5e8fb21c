#pragma once

#include "deck_import.h"

namespace cardmatch {

/// The part of importDeck() for pictures, sounds and folders of them, with no id yet. If it is
/// cancelled, the result is not to be used.
[[nodiscard]] Import importFiles(const QStringList& paths, const ImportOptions& options,
                                 const PictureProgress& progress, const Cancelled& cancelled);

/// Likewise for a pasted picture.
[[nodiscard]] Import importImage(const QImage& image, const ImportOptions& options);

/// For a deck that is made of a file or a folder.
[[nodiscard]] QString titleOfPath(const QString& path);

} // namespace cardmatch
