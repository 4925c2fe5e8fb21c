#pragma once

#include "prepare_pictures.h"
#include "staging.h"
#include "word_list.h"

#include <QImage>

#include <variant>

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

} // namespace cardmatch
