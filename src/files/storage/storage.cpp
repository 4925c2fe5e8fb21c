#include "storage.h"

namespace cardmatch {
namespace {

constexpr auto choicesFile = "choices.json";

Choices readChoices(StoreFolder& folder, Repair repair) {
    return folder.readOne<Choices>(choicesFile, Stored::Choices, repair, parseChoices)
        .value_or(Choices());
}

/// The sizes that other windows have stored for other cards stay.
void changeChoices(StoreFolder& folder, const std::function<void(Choices&)>& change) {
    const StoreFolder::Lock lock = folder.lock();
    const Choices before = readChoices(folder, Repair::OrThrow);
    Choices now = before;
    change(now);
    if (now != before) {
        folder.write(choicesFile, QByteArray::fromStdString(choicesText(now) + '\n'));
    }
}

Settings onlyPace(const Settings& settings) {
    return {.preferences = {.pace = settings.preferences.pace,
                            .isSimple = settings.preferences.isSimple}};
}

Settings withoutPace(Settings settings) {
    settings.preferences.pace = {};
    settings.preferences.isSimple = false;
    return settings;
}

} // namespace

Storage::Storage(const Folders& folders, const QString& name, Opening opening)
    : folders_(folders), settingsStore_(folders.config, notifier()),
      peopleStore_(folders, notifier()), settings_(settingsStore_.load(Repair::Later)),
      people_(peopleStore_.load(Repair::Later)) {
    for (QThreadPool* pool : {&writer_, &reader_}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1); // An idle thread would otherwise wake to end itself.
    }
    const auto listed = std::ranges::find(people_, settings_.person, &Person::id);
    const Person last = listed != people_.end() ? *listed : people_.front();
    if (settings_.preferences.isSimple && !last.isFirst()) {
        settingsStore_.passSharedSimpleMode(storesOf(last).pace);
        settings_ = settingsStore_.load(Repair::Later);
    }
    if (!name.isEmpty()) {
        const auto wanted =
            std::ranges::find_if(people_, [&](const Person& one) { return one.isCalled(name); });
        open(wanted != people_.end() ? *wanted : added(Person::newcomer(name, people_)));
        return;
    }
    const bool isLastFit =
        opening == Opening::AsLeft || people_.size() == 1 || !hasSimpleMode(last);
    const auto other = std::ranges::find_if(
        people_, [&](const Person& person) { return !isLastFit && !hasSimpleMode(person); });
    open(other != people_.end() ? *other : last);
}

bool Storage::hasSimpleMode(const Person& person) {
    writer_.waitForDone();
    return storesOf(person).pace.load(Repair::Later).preferences.isSimple;
}

Storage::~Storage() {
    closing_ = true;
    writer_.waitForDone();
    reader_.waitForDone();
    flushAll();
    if (std::ranges::any_of(ownStores_, [](const auto& own) {
            return own.second.games.holdsUnsaved() || own.second.rounds.holdsUnsaved();
        })) {
        qWarning("card-match: the latest play could not be saved. Check that the disk has room "
                 "and that your home folder can be written.");
    }
}

void Storage::choosePerson(Person person) {
    finishWork();
    open(std::move(person));
    changeSettings({.person = person_.id}, {});
    refresh();
    emit personChosen();
    emit peopleChanged();
    emit unfinishedChanged();
}

Person Storage::addPerson(const Person& newcomer) {
    finishWork();
    return added(newcomer);
}

void Storage::changePerson(const Person& person) {
    finishWork();
    const auto listed = std::ranges::find(people_, person.id, &Person::id);
    const Person before = listed == people_.end() ? person : *listed;
    const auto reseat = [&](Choices& choices) {
        for (Player& player : choices.players) {
            player.name = before.sitsAs(player) ? person.name.toStdString() : player.name;
        }
    };
    changePeople([&] {
        peopleStore_.change(person);
        for (const Person& each : people_) {
            changeChoices(storesOf(each).choices, reseat);
        }
    });
}

void Storage::removePerson(const Person& person) {
    finishWork();
    changePeople([&] {
        peopleStore_.remove(person);
        if (person.id != person_.id) {
            ownStores_.erase(person.id);
        }
    });
}

// A failure is not told: the game's first save goes to the same folder, and has more at stake.
void Storage::noteChoice(const Setup& chosen) {
    const auto note = [chosen](Choices& choices) { choices.note(chosen); };
    writer_.start([this, note] { attempt(passOver, [&] { changeChoices(own_->choices, note); }); });
}

void Storage::changeSettings(const Settings& now, const Settings& before) {
    if (now != before) {
        write([this, now, before] {
            settingsStore_.change(withoutPace(now), withoutPace(before));
            own_->pace.change(onlyPace(now), onlyPace(before));
        });
    }
}

void Storage::restorePreferences() {
    write([this] {
        settingsStore_.restoreOtherPreferences();
        own_->pace.restorePace();
    });
}

void Storage::save(const SavedGame& game) {
    std::vector<Person> others =
        game.finished && !game.record.setup.isSolo() ? people_ : std::vector<Person>();
    std::erase_if(others, [&](const Person& person) {
        const auto isSeated = [&](const Player& player) { return person.sitsAs(player); };
        return person.id == person_.id || std::ranges::none_of(game.record.setup.players, isSeated);
    });
    write([this, game, others, person = person_] {
        attempt(passOver, [&] { peopleStore_.keep(person); }); // The save tells of a failure.
        own_->games.save(game);
        for (const Person& other : others) {
            storesOf(other).games.save(game);
        }
        publishUnfinished();
    });
    if (game.finished) {
        emit historyGrew();
    }
}

void Storage::saveRound(const Round& round) {
    write([this, round, person = person_] {
        attempt(passOver, [&] { peopleStore_.keep(person); });
        own_->rounds.save(round);
    });
}

void Storage::refresh() {
    write([this] {
        flushAll();
        publishUnfinished();
        post([this, people = peopleStore_.load()] { listPeople(people); });
    });
}

Storage::OwnStores& Storage::storesOf(const Person& person) {
    const Folders folders = folders_.of(person);
    OwnStores stores{{folders.config, notifier()},
                     {folders.data, notifier()},
                     {folders.data, notifier(), folders.fallbacks},
                     {folders.data, notifier(), folders.fallbacks}};
    return ownStores_.try_emplace(person.id, std::move(stores)).first->second;
}

void Storage::open(Person person) {
    const bool isPaceRead = own_ == nullptr && person.isFirst(); // It is in the shared settings.
    own_ = &storesOf(person);
    person_ = std::move(person);
    if (!isPaceRead) {
        const Preferences own = own_->pace.load(Repair::Later).preferences;
        settings_.preferences.pace = own.pace;
        settings_.preferences.isSimple = own.isSimple;
    }
    choices_ = readChoices(own_->choices, Repair::Later);
    unfinished_ = own_->games.unfinished(Repair::Later);
    mayLackGames_ = own_->games.mayLackGames();
    listPeople(people_);

    // What reading put off is done on the other thread.
    const bool needsRefresh = own_->games.hasPendingWork() || peopleStore_.hasPendingRepair();
    if (settingsStore_.hasPendingRepair() || own_->pace.hasPendingRepair() ||
        own_->choices.hasPendingRepair()) {
        writer_.start([this] {
            std::ignore = settingsStore_.load();
            std::ignore = own_->pace.load();
            readChoices(own_->choices, Repair::IfPossible);
        });
    }
    if (needsRefresh) {
        refresh();
    }
}

void Storage::changePeople(const std::function<void()>& change) {
    const auto fail = [this](const StorageNotice& cause) {
        const StorageNotice notice{StorageNotice::Kind::Unwritable, cause.path, cause.reason,
                                   Stored::People};
        post([this, notice] { emit noticed(notice.text()); });
    };
    attempt(fail, change);
    listPeople(peopleStore_.load(Repair::Later));
}

Person Storage::added(const Person& newcomer) {
    Person person = newcomer;
    changePeople([&] { person = peopleStore_.add(newcomer); });
    return person;
}

void Storage::listPeople(std::vector<Person> people) {
    if (const auto listed = std::ranges::find(people, person_.id, &Person::id);
        listed != people.end()) {
        person_ = *listed;
    } else {
        people.push_back(person_);
    }
    if (people != people_) {
        people_ = std::move(people);
        emit peopleChanged();
    }
}

void Storage::flushAll() {
    settingsStore_.flush();
    for (auto& [id, own] : ownStores_) {
        own.pace.flush();
        own.games.flush();
        own.rounds.flush();
    }
}

void Storage::loadHistory(QObject* receiver,
                          const std::function<void(const SharedHistory&)>& done) {
    read<GameStore>(
        receiver,
        [this](GameStore& store) { return std::make_shared<GameHistory>(store.history(closing_)); },
        done);
}

void Storage::finishWork() {
    writer_.waitForDone();
    reader_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    writer_.waitForDone(); // Whoever heard those answers may have asked for more.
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
        // What is at stake has changed.
        withdrawFailures(notice.content == Stored::Settings, notice.content != Stored::Settings);
    }
    told_.insert(text, notice);
    emit noticed(text);
}

void Storage::withdrawFailures(bool ofSettings, bool ofGames) {
    for (const QString& text : told_.keys()) {
        const StorageNotice notice = told_.value(text);
        if (notice.kind == StorageNotice::Kind::Unwritable &&
            (notice.content == Stored::Settings ? ofSettings : ofGames)) {
            told_.remove(text);
            emit withdrawn(text);
        }
    }
}

void Storage::write(std::function<void()> work) {
    writer_.start([this, work = std::move(work)] {
        work();
        bool settingsFail = settingsStore_.isFailing();
        bool gamesFail = false;
        for (const auto& [id, own] : ownStores_) {
            settingsFail |= own.pace.isFailing();
            gamesFail |= own.games.isFailing() || own.rounds.isFailing();
        }
        post([=, this] { withdrawFailures(!settingsFail, !gamesFail); });
    });
}

void Storage::post(std::function<void()> work) {
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void Storage::publishUnfinished() {
    post([this, games = own_->games.unfinished()] {
        unfinished_ = games;
        emit unfinishedChanged();
    });
}

} // namespace cardmatch
