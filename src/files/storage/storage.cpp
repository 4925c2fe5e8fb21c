#include "storage.h"

#include "atomic_file.h"
#include "history_csv.h"

#include <QPointer>

#include <tuple>

namespace cardmatch {

Storage::Storage(const Folders& folders, QObject* parent)
    : QObject(parent), settingsStore_(folders.config, notifier()),
      gameStore_(folders.data, notifier(), folders.refuges),
      settings_(settingsStore_.load(Repair::Later)),
      unfinished_(gameStore_.unfinished(Repair::Later)), mayLackGames_(gameStore_.mayLackGames()) {
    for (QThreadPool* pool : {&writer_, &reader_}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1); // An idle thread would otherwise wake to end itself.
    }
    const bool settingsNeedRepair = settingsStore_.hasPendingRepair();
    const bool gamesNeedWork = gameStore_.hasPendingWork();
    if (settingsNeedRepair) {
        writer_.start([this] { std::ignore = settingsStore_.load(); });
    }
    if (gamesNeedWork) {
        refresh();
    }
}

Storage::~Storage() {
    closing_ = true;
    writer_.waitForDone();
    reader_.waitForDone();
    settingsStore_.flush();
    gameStore_.flush();
    if (gameStore_.holdsUnsaved()) {
        qWarning("card-match: the latest play could not be saved. Check that the disk has room "
                 "and that your home folder can be written.");
    }
}

void Storage::changeSettings(const Settings& now, const Settings& before) {
    if (now != before) {
        write([this, now, before] { settingsStore_.change(now, before); });
    }
}

void Storage::restorePreferences() {
    write([this] { settingsStore_.restorePreferences(); });
}

void Storage::save(const SavedGame& game) {
    write([this, game] {
        gameStore_.save(game);
        publishUnfinished();
    });
    if (game.finished) {
        emit historyGrew();
    }
}

void Storage::refresh() {
    write([this] {
        settingsStore_.flush();
        gameStore_.flush();
        publishUnfinished();
    });
}

template <typename Query, typename Done>
void Storage::read(Query query, QObject* receiver, Done done) {
    writer_.start([this, query, alive = QPointer(receiver), done] {
        reader_.start([this, query, alive, done, store = gameStore_]() mutable {
            post([alive, done, answer = query(store)] {
                if (alive) {
                    done(answer);
                }
            });
        });
    });
}

void Storage::loadHistory() {
    read(
        [this](GameStore& store) { return std::make_shared<GameHistory>(store.history(closing_)); },
        this, [this](const SharedHistory& history) { emit historyLoaded(history); });
}

void Storage::loadStanding(const std::string& gameId, QObject* receiver,
                           const std::function<void(std::optional<Standing>)>& done) {
    read([gameId](GameStore& store) { return store.standingOf(gameId); }, receiver, done);
}

void Storage::loadRecords(const std::vector<GameSummary>& games, QObject* receiver,
                          const std::function<void(const std::vector<Record>&)>& done) {
    read([games](GameStore& store) { return store.records(games); }, receiver, done);
}

void Storage::exportHistory(const SharedHistory& history, const QString& path) {
    reader_.start([this, history, path] {
        QString failure;
        try {
            writeAtomically(path, historyCsv(*history));
        } catch (const WriteError& error) {
            failure = error.reason();
        }
        post([this, path, failure] { emit exported(path, failure); });
    });
}

void Storage::finishWork() {
    writer_.waitForDone();
    reader_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

Notify Storage::notifier() {
    return [this](const StorageNotice& notice) { post([this, notice] { tell(notice); }); };
}

void Storage::tell(const StorageNotice& notice) {
    const QString text = notice.text();
    if (told_.contains(text)) {
        return;
    }
    if (notice.kind == StorageNotice::Kind::Unwritable) {
        withdrawFailures(notice.content == Stored::Settings); // What is at stake has changed.
    }
    told_.insert(text, notice);
    emit noticed(text);
}

void Storage::withdrawFailures(bool ofSettings) {
    for (const QString& text : told_.keys()) {
        const StorageNotice notice = told_.value(text);
        if (notice.kind == StorageNotice::Kind::Unwritable &&
            (notice.content == Stored::Settings) == ofSettings) {
            told_.remove(text);
            emit withdrawn(text);
        }
    }
}

void Storage::write(std::function<void()> work) {
    writer_.start([this, work = std::move(work)] {
        work();
        post([this, settingsFail = settingsStore_.isFailing(), gamesFail = gameStore_.isFailing()] {
            if (!settingsFail) {
                withdrawFailures(true);
            }
            if (!gamesFail) {
                withdrawFailures(false);
            }
        });
    });
}

void Storage::post(std::function<void()> work) {
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void Storage::publishUnfinished() {
    post([this, games = gameStore_.unfinished()] {
        unfinished_ = games;
        emit unfinishedChanged();
    });
}

} // namespace cardmatch

#include "moc_storage.cpp"
