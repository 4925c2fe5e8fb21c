#pragma once

#include "deck_folders.h"
#include "draft.h"

namespace cardmatch {

inline constexpr qint64 usualCacheBytes = 256'000'000;

/// Lets the saved games of a draft outlast it, though it is not kept. The pictures of other drafts
/// make way, the oldest first, until the cache is within `mostBytes`. Throws FileError.
void cachePictures(const Draft& draft, const DeckFolders& folders,
                   qint64 mostBytes = usualCacheBytes);

} // namespace cardmatch
