#pragma once

#include "deck_import.h"

namespace cardmatch {

// What is dropped or pasted on a cell of the editor.

/// Whether it is only pictures and sounds, and no folder.
[[nodiscard]] bool isMedia(const ImportSource& source);

/// Prepares such a source. Each picture or sound is the first side of a pair, and what cannot be
/// used is skipped. It blocks and throws as importDeck() does.
[[nodiscard]] Import importMedia(const ImportSource& source, const Staging& staging,
                                 const PictureProgress& progress = {},
                                 const Cancelled& cancelled = {});

/// The same for a sound that the user has just made, which has no name. Throws FileError.
[[nodiscard]] Import importRecording(const QString& path, const Staging& staging);

} // namespace cardmatch
