#pragma once

#include "atomic_file.h"

#include <functional>

namespace cardmatch {

/// What a file holds. Games, people and rounds are one JSON object to a line, and the rest one to a
/// file.
enum class Stored { Settings, UnfinishedGames, FinishedGames, Deck, People, Choices, Rounds };

/// Something about a stored file that the player should know. It is put into words only when it is
/// shown, because the language is itself read from a file.
struct StorageNotice {
    enum class Kind {
        Damaged, ///< It is kept aside.
        Newer,   ///< It is kept aside.
        NewerInPlace,
        Unrepaired, ///< It is damaged or newer, and could not be kept aside.
        Unreadable,
        Unwritable
    };

    Kind kind = Kind::Damaged;
    QString path;   ///< For a file that is kept aside, where it is now.
    QString reason; ///< The system's, for a file that could not be read or written.
    Stored content = Stored::UnfinishedGames;
    QString fallback; ///< The folder that has the games that could not be written, if any does.

    /// What happened, and what follows from it for the player.
    [[nodiscard]] QString text() const;

private:
    [[nodiscard]] QString lossByWriting() const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::StorageNotice)
};

using Notify = std::function<void(const StorageNotice&)>;

/// A file could not be read.
struct StorageError final : std::exception {
    explicit StorageError(StorageNotice found) : notice(std::move(found)) {}

    StorageNotice notice;
};

/// The Notify for an error that the player cannot act on, or hears of in another way.
inline void passOver(const StorageNotice& /*notice*/) {}

/// Runs `work`, and tells of a StorageError or a WriteError instead of passing it on. False after
/// one.
template <typename Work>
bool attempt(const Notify& notify, const Work& work) {
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        notify(error.notice);
    } catch (const WriteError& error) {
        notify({StorageNotice::Kind::Unwritable, error.path(), error.reason()});
    }
    return false;
}

} // namespace cardmatch
