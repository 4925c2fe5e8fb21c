#pragma once

#include "deck_import.h"
#include "list_cards.h"
#include "prepare_sound.h"

#include <QHash>

// What the imports of lists and of folders share.

namespace cardmatch {

/// Finds files by their names, and forgives letter case as other computers do. It lists each
/// folder once.
class NeighbourFinder {
public:
    /// The path of the file that is called so, or empty.
    [[nodiscard]] QString find(const QFileInfo& file);

    /// The path of the sound that differs from a picture only in its suffix, or empty.
    [[nodiscard]] QString soundBeside(const QString& picture);

private:
    struct Listing {
        QHash<QString, QString> byName;
        QHash<QString, QString> soundsByStem;
    };

    const Listing& listingAround(const QFileInfo& file);

    QHash<QString, Listing> listings_;
};

[[nodiscard]] PreparedFile preparedFileOf(const PreparedPicture& picture,
                                          const std::string& soundBeside = {});

[[nodiscard]] inline Skip badFile(const QString& name, const QString& reason) {
    return {Where::file(name.toStdString()), Skip::Kind::BadFile, {reason.toStdString()}};
}

/// Prepares the sounds of one import, as far as a deck has room. Throws FileError only if the
/// staging folder or `read` is at fault.
class SoundImporter {
public:
    explicit SoundImporter(Staging& staging) : staging_(staging) {}

    [[nodiscard]] PreparedFile prepare(const QString& path);

    /// For a sound within a list's own file. Nothing if that lacks it.
    [[nodiscard]] std::optional<PreparedFile> prepare(const QString& name, const MediaReader& read);

private:
    template <typename Prepare>
    PreparedFile attempt(const QString& name, qint64 bytes, Prepare work);

    Staging& staging_;
    SoundAllowance allowance_;
};

/// For a first stage of work, after which `later` more things are to be done.
[[nodiscard]] PictureProgress progressBefore(qsizetype later, const PictureProgress& progress);

} // namespace cardmatch
