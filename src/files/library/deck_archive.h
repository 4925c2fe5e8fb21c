#pragma once

#include "deck_file.h"
#include "deck_folders.h"

namespace cardmatch {

inline constexpr QLatin1StringView deckFileSuffix(deck_file::suffix);

/// Writes a deck with its pictures and sounds as one file. Throws FileError, and then leaves `path`
/// as it was.
void exportDeck(const Deck& deck, const QString& path, const DeckFolders& folders,
                const QString& staging = {});

/// Whether a file is named like a deck file or holds a deck. Throws FileError for a damaged zip.
[[nodiscard]] bool isDeckArchive(const QString& path);

} // namespace cardmatch
