#pragma once

#include "statistics.h"
#include "store_folder.h"

#include <atomic>

namespace cardmatch {

/// The unfinished games and the history, on disk. Errors are told to `notify`, never thrown, and
/// what could not be written is held until it can: in the first fallback folder that takes it, or
/// else in memory. An object is for one thread at a time; a copy may read on another.
class GameStore {
public:
    static constexpr std::size_t gamesPerFile = 100;

    GameStore(const QString& folder, Notify notify, const QStringList& fallbacks = {});

    /// Stores a game that has at least one guess, in place of its earlier state.
    void save(SavedGame game);

    /// Tries again to write what is held.
    void flush();

    /// Whether some game is in memory alone.
    [[nodiscard]] bool holdsUnsaved() const { return !unsaved_.empty(); }

    /// Whether the last try to write failed.
    [[nodiscard]] bool isFailing() const { return isFailing_; }

    /// Whether a repair was put off, or a fallback folder has games to take back.
    [[nodiscard]] bool hasPendingWork() const;

    /// Whether the unfinished games, which were just read, were damaged or out of reach.
    [[nodiscard]] bool mayLackGames() const {
        return folder_.wasUnreadable() || folder_.hasPendingRepair();
    }

    /// The latest first. Each can be resumed. It reads one small file.
    [[nodiscard]] std::vector<SavedGame> unfinished(Repair repair = Repair::IfPossible);

    /// Reads every finished game, unless `cancelled` cuts it short.
    [[nodiscard]] GameHistory history(const std::atomic_bool& cancelled = false);

    /// Of the last finished game with this id. It reads the latest games, and of the others only a
    /// summary that it keeps up to date.
    [[nodiscard]] std::optional<Standing> standingOf(const std::string& id);

    /// See PersonalRecords::streakUpTo(). It reads no more than standingOf().
    [[nodiscard]] int streakUpTo(Day day);

    /// The whole of those games that are still in the history. Neighbors that share a file share
    /// one reading of it.
    [[nodiscard]] std::vector<Record> records(const std::vector<GameSummary>& summaries);

private:
    [[nodiscard]] std::vector<SavedGame> currentWithUnsaved(Repair repair = Repair::IfPossible);
    [[nodiscard]] std::vector<SavedGame> readSegment(int segment,
                                                     Repair repair = Repair::IfPossible);

    /// The numbers of the history's files, oldest first.
    [[nodiscard]] std::vector<int> segments() const;
    [[nodiscard]] int lastSegment() const;

    /// Those from one segment on, and then those that are on their way to the history.
    [[nodiscard]] std::vector<GameSummary> finishedGames(int firstSegment,
                                                         const std::atomic_bool& cancelled = false);
    [[nodiscard]] PersonalRecords recordsBefore(int openSegment);
    void writeHeld();

    /// The fallback folder that took the games in memory, or nothing.
    [[nodiscard]] QString saveToFallback();
    void addToHistory(const SavedGame& game);

    Notify notify_;
    StoreFolder folder_;
    std::vector<FallbackFolder> fallbacks_;
    std::vector<SavedGame> unsaved_;
    bool isFailing_ = false;
};

} // namespace cardmatch
