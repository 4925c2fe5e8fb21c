#pragma once

#include "prepare_pictures.h"
#include "staging.h"
#include "word_list.h"

namespace cardmatch {

/// Paths are one word list, one deck file, or any number of pictures, sounds and folders.
using ImportSource = std::variant<QStringList, PastedText, QImage>;

struct ImportOptions {
    ListOptions list;
    bool captions = false; ///< A photo or a sound pairs with its caption, and not with itself.

    /// That of an earlier import, so that its files are not prepared again and its pairs can be
    /// joined with the new ones.
    Staging staging;
};

/// Reads a source, which may give no pair. It writes only to the staging folder, and gives
/// nothing if it was cancelled. Throws FileError.
///
/// It blocks. Any thread may call it, but for those of QThreadPool::globalInstance().
[[nodiscard]] std::optional<Import>
importDeck(const ImportSource& source, const ImportOptions& options, const DeckFolders& folders,
           const PictureProgress& progress = {}, const Cancelled& cancelled = {});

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
