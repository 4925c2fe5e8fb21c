#pragma once

#include "deck_import.h"
#include "list_cards.h"
#include "prepare_sound.h"

namespace cardmatch {

/// Leaves an import that nobody waits for any more.
struct ImportCancelled : std::exception {};

/// Finds and prepares the pictures and sounds of one import. It throws ImportCancelled, and
/// FileError for a failure that is not one file's own.
struct MediaImporter {
    Staging staging;
    PictureProgress progress;
    const Cancelled& cancelled;
    qsizetype total = 0; ///< The files to be prepared, as far as they are known.
    qsizetype done = 0;
    SoundAllowance allowance;
    QHash<QString, QHash<QString, QString>> listings; ///< By folder, the paths by folded names.

    void advance(qsizetype files);

    [[nodiscard]] std::vector<PreparedFile> pictures(const QStringList& paths);
    [[nodiscard]] PreparedFile sound(const QString& path, const MediaReader& read = readSoundFile);

    /// The path of the file that is called so, or empty. As on other computers, letter case is
    /// forgiven.
    [[nodiscard]] QString find(const QFileInfo& file);

    /// The path of the sound that differs from a picture only in its suffix, or empty.
    [[nodiscard]] QString soundBeside(const QFileInfo& picture);
};

/// The PreparedFile::name of a path.
[[nodiscard]] std::string composedName(const QString& path);

/// The part of importDeck() for a list. A cell may name a file in or under `folder`, which is empty
/// for a pasted list.
[[nodiscard]] Reading importList(WordList list, const QString& folder, MediaImporter& importer);

/// Likewise for a deck file.
[[nodiscard]] Reading unpackDeck(const QString& path, const DeckFolders& folders,
                                 MediaImporter& importer);

} // namespace cardmatch
