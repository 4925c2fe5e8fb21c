#pragma once

#include "game_store.h"
#include "people_store.h"
#include "round_store.h"
#include "settings_store.h"

#include <QHash>
#include <QPointer>
#include <QThreadPool>

namespace cardmatch {

/// All that is stored, for use from the window's thread. Games, choices and the pace are those of
/// the person who plays. Only the constructor and a change of people use the disk on that thread,
/// and only small files. All else is done in order on another thread, and answered by a signal.
class Storage final : public QObject {
    Q_OBJECT

public:
    using SharedHistory = std::shared_ptr<const GameHistory>;

    /// Simple mode hides the names, so WithNames passes over a last person who has it.
    enum class Opening { WithNames, AsLeft };

    /// It is for the person of that name, who is added if need be, or else for the last one chosen.
    explicit Storage(const Folders& folders, const QString& name = {},
                     Opening opening = Opening::WithNames);

    /// Waits until all is written.
    ~Storage() override;

    [[nodiscard]] const Folders& folders() const { return folders_; }

    /// The first person, and then the others. The one who plays is always among them.
    [[nodiscard]] const std::vector<Person>& people() const { return people_; }
    [[nodiscard]] const Person& person() const { return person_; }

    /// From now on, and at the next start. Save the game in play first.
    void choosePerson(Person person);

    /// Gives the person to choose. One who could not be stored is stored with their first game.
    [[nodiscard]] Person addPerson(const Person& newcomer);
    void changePerson(const Person& person);

    /// With all their games. Choose someone else first.
    void removePerson(const Person& person);

    /// As they were when the person was chosen.
    [[nodiscard]] const Choices& choices() const { return choices_; }
    void noteChoice(const Setup& chosen);

    /// As they were at the start, and the pace as it was when the person was chosen.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool hasSimpleMode(const Person& person); ///< As it is stored now.
    void changeSettings(const Settings& now, const Settings& before);
    void restorePreferences();

    /// The latest first, as of the last save or refresh.
    [[nodiscard]] const std::vector<SavedGame>& unfinished() const { return unfinished_; }
    /// A finished game together goes to the history of each person who played it too.
    void save(const SavedGame& game);

    void saveRound(const Round& round);

    /// Whether a notice tells, or is about to, of unfinished games that the start could not read.
    [[nodiscard]] bool mayLackGames() const { return mayLackGames_; }

    /// Tries again what could not be written, and looks for other windows' games.
    void refresh();

    /// Hands `done` what `query` reads in a copy of the GameStore or the RoundStore, once all that
    /// was saved so far is written. To drop the answer, delete the `receiver`.
    template <typename Store, typename Query, typename Done>
    void read(QObject* receiver, const Query& query, const Done& done) {
        writer_.start([this, query, alive = QPointer(receiver), done] {
            const auto stores = std::tie(own_->games, own_->rounds);
            reader_.start([this, query, alive, done, store = std::get<Store&>(stores)]() mutable {
                post([alive, done, answer = query(store)] {
                    if (alive) {
                        done(answer);
                    }
                });
            });
        });
    }

    void loadHistory(QObject* receiver, const std::function<void(const SharedHistory&)>& done);
    /// Waits for all that was asked so far, and emits its signals.
    void finishWork();

signals:
    void peopleChanged();
    void personChosen();
    void unfinishedChanged();
    void historyGrew();

    /// A notice comes once unless it is withdrawn, and none before the event loop runs.
    void noticed(const QString& text);

    /// A notice that saving failed is no longer true.
    void withdrawn(const QString& text);

private:
    struct OwnStores {
        SettingsStore pace;
        StoreFolder choices;
        GameStore games;
        RoundStore rounds;
    };

    OwnStores& storesOf(const Person& person);
    /// Reads what the first game of a person needs. The writer must be idle.
    void open(Person person);

    /// Runs a change to the list of people and reads the list again. The writer must be idle.
    void changePeople(const std::function<void()>& change);
    [[nodiscard]] Person added(const Person& newcomer);
    void listPeople(std::vector<Person> people);

    void flushAll();
    [[nodiscard]] Notify notifier();
    void post(std::function<void()> work);

    void publishUnfinished();
    void tell(const StorageNotice& notice);
    void withdrawFailures(bool ofSettings, bool ofGames);

    /// Runs `work` on the writer, and then withdraws the failures that are over.
    void write(std::function<void()> work);

    Folders folders_;

    // The stores belong to writer_ unless it is idle.
    SettingsStore settingsStore_;
    PeopleStore peopleStore_;
    std::map<QString, OwnStores> ownStores_; ///< By id. They stay, for what they could not write.
    OwnStores* own_ = nullptr;

    Settings settings_;
    std::vector<Person> people_;
    Person person_;
    Choices choices_;
    std::vector<SavedGame> unfinished_;
    bool mayLackGames_ = false;
    QHash<QString, StorageNotice> told_;
    std::atomic_bool closing_ = false;
    QThreadPool writer_;
    QThreadPool reader_; ///< A long history must not hold up a save.
};

} // namespace cardmatch
