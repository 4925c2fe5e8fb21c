#include "game_store.h"

#include "file_error.h"
#include "sides.h"

#include <QDir>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr auto currentFile = "current.jsonl";
constexpr auto bookFile = "records.json";

Parsed<SavedGame> playableGame(std::string_view text) {
    Parsed<SavedGame> game = parseGame(text, plainText);
    if (game.value && !game.value->isPlayable()) {
        return {};
    }
    return game;
}

/// Playing a long history through would take too long, so records() does that for those it gives.
Parsed<SavedGame> finishedGame(std::string_view text) {
    Parsed<SavedGame> game = parseGame(text, plainText);
    if (game.value && !game.value->finished) {
        return {};
    }
    return game;
}

/// Adds a refuge's games, except those that the list already has in the same or a later state.
void addHeld(std::vector<SavedGame>& games, const std::vector<SavedGame>& held) {
    for (const SavedGame& game : held) {
        const auto supersedes = [&](const SavedGame& other) { return other.continues(game); };
        if (std::ranges::none_of(games, supersedes)) {
            addLatest(games, game);
        }
    }
}

std::vector<SavedGame> readPlayable(StoreFolder& folder, const QString& name, Repair repair) {
    return folder.read<SavedGame>(name, Stored::UnfinishedGames, repair, playableGame);
}

void writeGames(const StoreFolder& folder, const QString& name,
                const std::vector<SavedGame>& games) {
    std::string lines;
    for (const SavedGame& game : games) {
        lines += gameText(game) + '\n';
    }
    folder.write(name, QByteArray::fromStdString(lines));
}

QString volumeName(int number) {
    return QString("history/%1.jsonl").arg(number, 6, 10, QChar('0'));
}

} // namespace

GameStore::GameStore(const QString& folder, Notify notify, const QStringList& refuges)
    : notify_(std::move(notify)), folder_(folder, notify_) {
    for (const QString& root : refuges) {
        refuges_.emplace_back(root, folder, notify_);
    }
}

void GameStore::save(SavedGame game) {
    addLatest(unsaved_, std::move(game));
    flush();
}

void GameStore::flush() {
    if (unsaved_.empty() && !isFailing_ && std::ranges::none_of(refuges_, &Refuge::holdsGames)) {
        return;
    }
    isFailing_ = false;
    const auto fail = [this](StorageNotice notice) {
        isFailing_ = true;
        notice.kind = StorageNotice::Kind::Unwritable;
        notice.refuge = takeRefuge();
        const bool isAllStored = unsaved_.empty() && notice.refuge.isEmpty();
        notice.content = isAllStored ? Stored::FinishedGames : Stored::UnfinishedGames;
        notify_(notice);
    };
    attempt(fail, [this] { writeHeld(); });
}

bool GameStore::hasPendingWork() const {
    return folder_.hasPendingRepair() || std::ranges::any_of(refuges_, &Refuge::holdsGames);
}

// A finished game first takes the place of its unfinished state, and only then moves to the
// history. Wherever a kill falls, it is neither lost nor left to be finished again.
void GameStore::writeHeld() {
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<SavedGame> games = readPlayable(folder_, currentFile, Repair::OrThrow);
    std::vector<std::pair<StoreFolder*, StoreFolder::Lock>> emptied;
    for (Refuge& refuge : refuges_) {
        if (refuge.holdsGames()) {
            // Trouble with a refuge must not stop a save.
            attempt(passOver, [&] {
                const StoreFolder::Lock held = refuge.folder().lock();
                addHeld(games, readPlayable(refuge.folder(), Refuge::fileName, Repair::OrThrow));
                emptied.emplace_back(&refuge.folder(), held);
            });
        }
    }
    for (const SavedGame& game : unsaved_) {
        addLatest(games, game);
    }
    writeGames(folder_, currentFile, games);
    unsaved_.clear();
    for (const auto& [folder, held] : emptied) {
        writeGames(*folder, Refuge::fileName, {});
    }

    const auto nextFinished = [&] { return std::ranges::find_if(games, &SavedGame::finished); };
    for (auto game = nextFinished(); game != games.end(); game = nextFinished()) {
        addToHistory(*game);
        games.erase(game);
        writeGames(folder_, currentFile, games);
    }
}

QString GameStore::takeRefuge() {
    for (Refuge& refuge : refuges_) {
        if (!unsaved_.empty() && refuge.prepare()) {
            attempt(passOver, [&] {
                const StoreFolder::Lock lock = refuge.folder().lock();
                auto games = readPlayable(refuge.folder(), Refuge::fileName, Repair::OrThrow);
                addHeld(games, unsaved_);
                writeGames(refuge.folder(), Refuge::fileName, games);
                unsaved_.clear();
            });
        }
        if (unsaved_.empty() && refuge.holdsGames()) {
            return refuge.root();
        }
    }
    return {};
}

std::vector<SavedGame> GameStore::unfinished(Repair repair) {
    std::vector<SavedGame> games = currentWithUnsaved(repair);
    std::erase_if(games, [](const SavedGame& game) { return game.finished; });
    std::ranges::reverse(games);
    return games;
}

GameHistory GameStore::history(const std::atomic_bool& cancelled) {
    return GameHistory::of(finishedGames(0, cancelled));
}

std::optional<Standing> GameStore::standingOf(const std::string& id) {
    const int last = lastVolume();
    RecordBook book = bookBefore(last);
    std::optional<Standing> found;
    for (GameSummary& game : finishedGames(last)) {
        const Standing standing = book.enter(game);
        found = game.id == id ? standing : found;
    }
    return found;
}

int GameStore::streakUpTo(Day day) {
    const int last = lastVolume();
    RecordBook book = bookBefore(last);
    for (GameSummary& game : finishedGames(last)) {
        book.enter(game);
    }
    return book.streakUpTo(day);
}

// The stored book is only a short cut. Its stamp is the sizes of the volumes that are in it.
RecordBook GameStore::bookBefore(int openVolume) {
    std::vector<int> fullVolumes = volumes();
    std::erase_if(fullVolumes, [&](int volume) { return volume >= openVolume; });
    const auto stampOf = [this](int volume) {
        return std::to_string(QFileInfo(folder_.pathOf(volumeName(volume))).size()) + ' ';
    };
    QFile file(folder_.pathOf(bookFile));
    auto [book, stored] =
        RecordBook::parse(openPlainFile(file) ? file.readAll().toStdString() : "");
    std::string stamp;
    auto next = fullVolumes.begin();
    while (next != fullVolumes.end() && stamp.size() < stored.size()) {
        stamp += stampOf(*next++);
    }
    if (stamp != stored) {
        book = {};
        stamp.clear();
        next = fullVolumes.begin();
    }
    for (; next != fullVolumes.end(); ++next) {
        attempt(notify_, [&, &entered = book] {
            for (const SavedGame& game : readVolume(*next)) {
                GameSummary summary = GameSummary::of(game);
                entered.enter(summary);
            }
            stamp += stampOf(*next);
        });
    }
    if (stamp != stored) {
        const auto text = QByteArray::fromStdString(book.text(stamp));
        attempt(passOver, [&] { folder_.write(bookFile, text); });
    }
    return book;
}

std::vector<GameSummary> GameStore::finishedGames(int firstVolume,
                                                  const std::atomic_bool& cancelled) {
    // Read first, so that a game that moves to the history meanwhile is not missed.
    const std::vector<SavedGame> current = currentWithUnsaved();
    std::vector<GameSummary> games;
    for (const int volume : volumes()) {
        if (volume >= firstVolume && !cancelled) {
            attempt(notify_, [&] {
                for (const SavedGame& game : readVolume(volume)) {
                    games.push_back(GameSummary::of(game, volume));
                }
            });
        }
    }
    for (const SavedGame& game : current) {
        const auto isThisGame = [&](const GameSummary& other) { return other.is(game); };
        if (game.finished && std::ranges::none_of(games, isThisGame)) {
            games.push_back(GameSummary::of(game));
        }
    }
    return games;
}

std::vector<Record> GameStore::records(const std::vector<GameSummary>& summaries) {
    const std::vector<SavedGame> current = currentWithUnsaved();
    const int last = lastVolume();
    std::vector<SavedGame> games;
    int volumeRead = 0;
    std::vector<Record> records;
    for (const GameSummary& summary : summaries) {
        const int volume = summary.volume == 0 ? last : summary.volume;
        if (std::exchange(volumeRead, volume) != volume) {
            games = current;
            attempt(notify_,
                    [&] { std::ranges::move(readVolume(volume), std::back_inserter(games)); });
        }
        const auto found =
            std::ranges::find_if(games, [&](const SavedGame& game) { return summary.is(game); });
        if (found != games.end() && found->isPlayable()) {
            records.push_back(found->record);
        }
    }
    return records;
}

std::vector<SavedGame> GameStore::currentWithUnsaved(Repair repair) {
    std::vector<SavedGame> games;
    wasUnreadable_ = true;
    attempt(notify_, [&] {
        games = readPlayable(folder_, currentFile, repair);
        wasUnreadable_ = false;
    });
    for (Refuge& refuge : refuges_) {
        if (refuge.holdsGames()) {
            attempt(notify_, [&] {
                addHeld(games, readPlayable(refuge.folder(), Refuge::fileName, repair));
            });
        }
    }
    for (const SavedGame& game : unsaved_) {
        addLatest(games, game);
    }
    return games;
}

std::vector<SavedGame> GameStore::readVolume(int volume, Repair repair) {
    return folder_.read<SavedGame>(volumeName(volume), Stored::FinishedGames, repair, finishedGame);
}

std::vector<int> GameStore::volumes() const {
    const QString pattern = QString("[0-9]").repeated(6) + ".jsonl";
    std::vector<int> numbers;
    for (const QString& name :
         QDir(folder_.pathOf("history")).entryList({pattern}, QDir::Files, QDir::Name)) {
        numbers.push_back(name.section('.', 0, 0).toInt());
    }
    return numbers;
}

int GameStore::lastVolume() const {
    const std::vector<int> numbers = volumes();
    return numbers.empty() ? 1 : numbers.back();
}

void GameStore::addToHistory(const SavedGame& game) {
    int number = lastVolume();
    if (folder_.holdsNewer(volumeName(number), Stored::FinishedGames, finishedGame)) {
        ++number;
    }
    std::vector<SavedGame> games = readVolume(number, Repair::OrThrow);
    if (std::ranges::find(games, game) != games.end()) {
        return; // A writer got this far before it was killed.
    }
    if (games.size() >= gamesPerFile) {
        games.clear();
        ++number;
    }
    games.push_back(game);
    writeGames(folder_, volumeName(number), games);
}

} // namespace cardmatch
