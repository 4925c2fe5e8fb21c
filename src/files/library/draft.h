#pragma once

#include "deck.h"
#include "deck_folders.h"
#include "word_list.h"

#include <QCoreApplication>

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

struct DraftPair {
    Pair pair;
    QString firstSource; ///< The side as it was read: its text, or the name of its file.
    QString secondSource;
    QString where;        ///< Such as "line 3", or a file's path within its folder.
    SideFiles firstFiles; ///< As they were called before they were prepared.
    SideFiles secondFiles;
};

/// What an import found. It is in no library until it is kept.
struct Draft {
    /// Pictures stands for a folder or a selection, which may hold sounds too.
    enum class Kind { Pictures, WordList, DeckFile };

    Kind kind = Kind::Pictures;
    std::string id; ///< The same for the same source.
    QString title;
    std::vector<DraftPair> pairs; ///< In the source's order.
    std::vector<Skipped> skipped;
    QStringList doubts;
    ListOptions used;          ///< As in WordList, for a word list.
    QStringList columnNames;   ///< Likewise.
    QByteArray encodingSample; ///< Likewise.
    QStringList columnStarts;  ///< Likewise.
    QStringList sheetNames;    ///< Likewise.
    Staging staging;
    Voices voices;

    /// A deck that is already made, for example to edit it.
    [[nodiscard]] static Draft of(const Deck& deck);

    [[nodiscard]] Deck deck() const;

    /// Why no board can be dealt from these pairs and what would help, or empty if one can.
    [[nodiscard]] QString whyUnplayable() const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::Draft)
};

inline constexpr qint64 usualCacheBytes = 256'000'000;

/// Lets the saved games of a draft outlast it, though it is not kept. The files of other drafts
/// make way, the oldest first, until the cache is within `mostBytes`. Throws FileError.
void cacheMedia(const Draft& draft, const DeckFolders& folders, qint64 mostBytes = usualCacheBytes);

} // namespace cardmatch
