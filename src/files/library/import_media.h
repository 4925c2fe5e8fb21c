#pragma once

#include "draft.h"
#include "prepare_pictures.h"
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

    /// Equal for such a picture and sound.
    [[nodiscard]] static QString stemOf(const QString& path);

private:
    struct Listing {
        QHash<QString, QString> byName;
        QHash<QString, QString> soundsByStem;
    };

    const Listing& listingAround(const QFileInfo& file);

    QHash<QString, Listing> listings_;
};

/// What became of a picture or a sound. Exactly one of `prepared` and `problem` is empty.
struct ImportedFile {
    QString name;         ///< The original's.
    std::string prepared; ///< Its name in the staging folder.
    QString problem;      ///< To follow its name.

    [[nodiscard]] static ImportedFile of(const PreparedPicture& picture);
};

/// Prepares the sounds of one import, as far as a deck has room. Throws FileError only if the
/// staging folder or `read` is at fault.
class SoundImporter {
public:
    explicit SoundImporter(Staging& staging) : staging_(staging) {}

    [[nodiscard]] ImportedFile prepare(const QString& path);

    /// For a sound within a list's own file. Nothing if that lacks it.
    [[nodiscard]] std::optional<ImportedFile> prepare(const QString& name, const MediaReader& read);

private:
    template <typename Prepare>
    ImportedFile attempt(const QString& name, qint64 bytes, Prepare work);

    Staging& staging_;
    SoundAllowance allowance_;
};

/// A side that is on its way into a draft.
struct DraftSide {
    Side side;
    QString source;
    SideFiles files;

    /// Leaves out a file that has a problem. Nothing if nothing is left.
    [[nodiscard]] static std::optional<DraftSide>
    of(const QString& text, const ImportedFile& picture, const ImportedFile& sound);
};

[[nodiscard]] DraftPair draftPairOf(DraftSide first, DraftSide second, const QString& where);

/// The doubt about files that could not be used, though their pairs could. There is at least one.
[[nodiscard]] QString lostFilesDoubt(const std::vector<Skipped>& lost);

/// For a first stage of work, after which `later` more things are to be done.
[[nodiscard]] PictureProgress progressBefore(qsizetype later, const PictureProgress& progress);

} // namespace cardmatch
