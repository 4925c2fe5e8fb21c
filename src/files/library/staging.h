#pragma once

#include "deck_folders.h"
#include "reading.h"

#include <memory>

namespace cardmatch {

/// A temporary folder of prepared pictures and sounds. It is deleted with the last copy of this
/// value.
class Staging {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Staging)

public:
    /// Empty until the folder is made.
    [[nodiscard]] QString path() const;

    /// Makes the folder if need be, and returns its path. Throws FileError.
    QString make();

    /// Deletes the folders of this user's programs that were killed. make() does so too.
    static void removeAbandoned();

private:
    struct LockedFolder;

    std::shared_ptr<const LockedFolder> folder_;
};

/// What an import found, with its prepared files. It is in no library until it is kept.
struct Import : Reading {
    Staging staging;
};

inline constexpr qint64 usualCacheBytes = 256'000'000;

/// Lets the saved games of a deck outlast its staging folder, though it is not kept. The files of
/// other decks make way, the oldest first, until the cache is within `mostBytes`. Throws FileError.
void cacheMedia(const Deck& deck, const Staging& staging, const DeckFolders& folders,
                qint64 mostBytes = usualCacheBytes);

} // namespace cardmatch
