#include "storage.h"

#include "history_csv.h"

namespace cardmatch {

Storage::Storage(const Folders& folders, QObject* parent)
    : QObject(parent), settingsStore_(folders.config, notifier()),
      gameStore_(folders.data, notifier()), settings_(settingsStore_.load()),
      unfinished_(gameStore_.unfinished()) {
    for (QThreadPool* pool : {&writer_, &reader_}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1); // An idle thread would otherwise wake to end itself.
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
        writer_.start([this, now, before] { settingsStore_.change(now, before); });
    }
}

void Storage::save(const SavedGame& game) {
    writer_.start([this, game] {
        gameStore_.save(game);
        publishUnfinished();
    });
    if (game.finished) {
        emit historyGrew();
    }
}

void Storage::refresh() {
    writer_.start([this] {
        settingsStore_.flush();
        gameStore_.flush();
        publishUnfinished();
    });
}

void Storage::loadHistory() {
    // By way of the writer, so that every game saved so far is in it.
    writer_.start([this] {
        reader_.start([this, store = gameStore_]() mutable {
            post([this, history = std::make_shared<const GameHistory>(store.history(closing_))] {
                emit historyLoaded(history);
            });
        });
    });
}

void Storage::exportHistory(const SharedHistory& history, const QString& path) {
    reader_.start([this, history, path] {
        QString failure;
        attempt([&](const StorageNotice& notice) { failure = notice.reason; },
                [&] { writeWhole(path, historyCsv(*history)); });
        post([this, path, failure] { emit exported(path, failure); });
    });
}

void Storage::finishWork() {
    writer_.waitForDone();
    reader_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

Notify Storage::notifier() {
    return [this](const StorageNotice& notice) {
        post([this, notice] {
            if (const QString text = notice.text(); !told_.contains(text)) {
                told_.insert(text);
                emit noticed(text);
            }
        });
    };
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
