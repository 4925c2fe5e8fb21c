#pragma once

#include "patient_store.h"
#include "statistics.h"

#include <atomic>

namespace cardmatch {

/// The unfinished games and the history, on disk. A game to be saved has at least one guess.
class GameStore final : public PatientStore<SavedGame> {
public:
    static constexpr std::size_t gamesPerFile = 100;

    GameStore(const QString& path, const Notify& notify, const QStringList& fallbacks = {});

    /// Whether the unfinished games, which were just read, were damaged or out of reach.
    [[nodiscard]] bool mayLackGames() const { return folder().lastFlaw().has_value(); }

    /// Whether a repair was put off, or a fallback folder has games to take back.
    [[nodiscard]] bool hasPendingWork() const {
        return folder().hasPendingRepair() || hasFallbackWork();
    }

    /// The latest first. Each can be resumed. It reads one small file.
    [[nodiscard]] std::vector<SavedGame> unfinished(Repair repair = Repair::IfPossible);

    /// Reads every finished game, unless `cancelled` cuts it short.
    [[nodiscard]] GameHistory history(const std::atomic_bool& cancelled = false);

    /// Of the last finished game with this id. It reads the latest games, and of the others only a
    /// summary that it keeps up to date.
    [[nodiscard]] std::optional<Standing> standingOf(const std::string& id) {
        return tally(id).second;
    }

    /// See PersonalRecords::streakUpTo(). It reads no more than standingOf().
    [[nodiscard]] int streakUpTo(Day day) { return tally({}).first.streakUpTo(day); }

    /// The whole of those games that are still in the history. Neighbors that share a file share
    /// one reading of it.
    [[nodiscard]] std::vector<Record> records(const std::vector<GameSummary>& summaries);

private:
    void write(const Values& later, const std::function<void()>& stored) override;
    void addToHistory(const SavedGame& game);

    [[nodiscard]] Values current(Repair repair = Repair::IfPossible);
    [[nodiscard]] Values readSegment(int segment, Repair repair = Repair::IfPossible);

    /// The numbers of the history's files, oldest first. There is at least one.
    [[nodiscard]] std::vector<int> segments() const;

    /// Those from one segment on, and then those that are on their way to the history.
    [[nodiscard]] std::vector<GameSummary> finishedGames(int firstSegment,
                                                         const std::atomic_bool& cancelled = false);
    [[nodiscard]] PersonalRecords recordsIn(std::span<const int> fullSegments);

    /// Of all finished games, with the standing of the last that has this id.
    [[nodiscard]] std::pair<PersonalRecords, std::optional<Standing>> tally(const std::string& id);
};

} // namespace cardmatch
