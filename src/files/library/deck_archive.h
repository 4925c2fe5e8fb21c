#pragma once

#include "deck_file.h"
#include "prepare_pictures.h"
#include "staging.h"

namespace cardmatch {

inline constexpr QLatin1StringView deckFileSuffix(deck_file::suffix);

/// Writes a deck with its pictures and sounds as one file. Throws FileError, and then leaves `path`
/// as it was.
void exportDeck(const Deck& deck, const QString& path, const DeckFolders& folders,
                const QString& staging = {});

/// Whether a file is named like a deck file or holds a deck. Throws FileError for a damaged zip.
[[nodiscard]] bool isDeckArchive(const QString& path);

/// The part of importDeck() for a deck file. If it is cancelled, the result is not to be used.
[[nodiscard]] Import unpackDeck(const QString& path, Staging staging, const DeckFolders& folders,
                                const PictureProgress& progress, const Cancelled& cancelled);

} // namespace cardmatch
