#pragma once

#include "game_store.h"
#include "settings_store.h"

#include <QHash>
#include <QObject>
#include <QThreadPool>

namespace cardmatch {

/// All that is stored, for use from the window's thread. Only the constructor reads there, and only
/// small files. All else is done in order on another thread, and answered by a signal.
class Storage final : public QObject {
    Q_OBJECT

public:
    using SharedHistory = std::shared_ptr<const GameHistory>;

    explicit Storage(const Folders& folders, QObject* parent = nullptr);

    /// Waits until all is written.
    ~Storage() override;

    /// As they were at the start.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void changeSettings(const Settings& now, const Settings& before);
    void restorePreferences();

    /// The latest first, as of the last save or refresh.
    [[nodiscard]] const std::vector<SavedGame>& unfinished() const { return unfinished_; }
    void save(const SavedGame& game);

    /// Whether a notice tells, or is about to, of unfinished games that the start could not read.
    [[nodiscard]] bool mayLackGames() const { return mayLackGames_; }

    /// Tries again what could not be written, and looks for other windows' games.
    void refresh();

    void loadHistory();

    // These two call `done` unless `receiver` is gone.

    void loadStanding(const std::string& gameId, QObject* receiver,
                      const std::function<void(std::optional<Standing>)>& done);

    /// Of those of the games that are still in the history.
    void loadRecords(const std::vector<GameSummary>& games, QObject* receiver,
                     const std::function<void(const std::vector<Record>&)>& done);

    void exportHistory(const SharedHistory& history, const QString& path);

    /// Waits for all that was asked so far, and emits its signals.
    void finishWork();

signals:
    void unfinishedChanged();
    void historyGrew();
    void historyLoaded(const cardmatch::Storage::SharedHistory& history);

    /// `failure` is the system's reason, or empty.
    void exported(const QString& path, const QString& failure);

    /// A notice comes once unless it is withdrawn, and none before the event loop runs.
    void noticed(const QString& text);

    /// A notice that saving failed is no longer true.
    void withdrawn(const QString& text);

private:
    [[nodiscard]] Notify notifier();
    void post(std::function<void()> work);

    /// Hands `done` what `query` reads, once every game saved so far is written.
    template <typename Query, typename Done>
    void read(Query query, QObject* receiver, Done done);

    void publishUnfinished();
    void tell(const StorageNotice& notice);
    void withdrawFailures(bool ofSettings);

    /// Runs `work` on the writer, and then withdraws the failures that are over.
    void write(std::function<void()> work);

    SettingsStore settingsStore_; ///< The stores belong to writer_ once the constructor is done.
    GameStore gameStore_;
    Settings settings_;
    std::vector<SavedGame> unfinished_;
    bool mayLackGames_;
    QHash<QString, StorageNotice> told_;
    std::atomic_bool closing_ = false;
    QThreadPool writer_;
    QThreadPool reader_; ///< A long history must not hold up a save.
};

} // namespace cardmatch
