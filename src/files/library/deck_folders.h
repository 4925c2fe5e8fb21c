#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace cardmatch {

/// Where decks and their media are: pictures and sounds, side by side. No folder need exist.
struct DeckFolders {
    QString library;
    QString cache; ///< Pictures of decks that were played without being kept.
    QString shipped = ":/decks";

    /// In the user's XDG folders. It touches no file.
    [[nodiscard]] static DeckFolders standard();
    [[nodiscard]] static DeckFolders under(const QString& root);

    /// The pictures that all decks of the library share.
    [[nodiscard]] QString pool() const { return library + "/pictures"; }

    /// An editor holds this lock for as long as the draft is its own.
    [[nodiscard]] QString draftLock(const QString& id) const {
        return library + '/' + id + ".lock";
    }

    /// Where to look for a Side::picture or a Side::sound, the best first. `staging` is that of a
    /// draft, or empty.
    [[nodiscard]] QStringList mediaFolders(const QString& staging = {}) const;

    /// The path of a file in the first of those folders that has it, or empty.
    [[nodiscard]] QString findMedia(const QString& name, const QString& staging = {}) const;

    /// The content of that file. Throws FileError.
    [[nodiscard]] QByteArray readMedia(const QString& name, const QString& staging = {}) const;

    /// The same for a sound that is to leave the computer: earlier releases stored its tags too.
    [[nodiscard]] QByteArray readSoundToShare(const QString& name, const QString& staging) const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::DeckFolders)
};

} // namespace cardmatch
