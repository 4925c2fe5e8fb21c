#pragma once

#include "game_history.h"
#include "store_folder.h"

#include <atomic>

namespace cardmatch {

/// The unfinished games and the history, on disk. Trouble is told to `notify`, never thrown, and
/// what could not be written is held until it can. An object is for one thread at a time; a copy
/// may read on another.
class GameStore {
public:
    static constexpr int unfinishedKept = 5;
    static constexpr std::size_t gamesPerFile = 100;

    GameStore(const QString& folder, Notify notify);

    /// Stores a game that has at least one guess, in place of its earlier state.
    void save(SavedGame game);

    /// Tries again to write what is held.
    void flush();
    [[nodiscard]] bool holdsUnsaved() const { return !unsaved_.empty(); }

    /// The latest first. Each can be resumed. It reads one small file.
    [[nodiscard]] std::vector<SavedGame> unfinished();

    /// Reads every finished game, unless `cancelled` cuts it short.
    [[nodiscard]] GameHistory history(const std::atomic_bool& cancelled = false);

    /// The whole of a game in the history, if it is still there.
    [[nodiscard]] std::optional<Record> record(const GameSummary& summary);

private:
    [[nodiscard]] std::vector<SavedGame> readCurrent();
    [[nodiscard]] std::vector<SavedGame> currentWithUnsaved();
    [[nodiscard]] std::vector<SavedGame> readHistoryFile(const QString& name);
    [[nodiscard]] QStringList historyFiles() const;
    void writeGames(const QString& name, const std::vector<SavedGame>& games);
    void addToHistory(const SavedGame& game);

    Notify notify_;
    StoreFolder folder_;
    std::vector<SavedGame> unsaved_;
};

} // namespace cardmatch
