#include "game_store.h"

#include "play.h"

#include <QDir>

#include <algorithm>
#include <stdexcept>

namespace cardmatch {
namespace {

constexpr auto currentFile = "current.jsonl";

bool couldBePlayed(const SavedGame& game) {
    try {
        return Play::resumed(game.record).table().isOver() == game.finished;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

std::optional<SavedGame> playableGame(const QJsonObject& json) {
    auto game = gameFromJson(json);
    return game && couldBePlayed(*game) ? std::move(game) : std::nullopt;
}

/// Playing a long history through would take too long, so records() does that for those it gives.
std::optional<SavedGame> finishedGame(const QJsonObject& json) {
    auto game = gameFromJson(json);
    return game && game->finished ? std::move(game) : std::nullopt;
}

/// Puts a game at the end of a list, oldest first, in place of its earlier state.
void addLatest(std::vector<SavedGame>& games, SavedGame game) {
    for (const SavedGame& other : games) {
        game.record.repeated |= other.id == game.id
                                    ? other.record.repeated
                                    : other.record.setup.isSameDeal(game.record.setup);
    }
    std::erase_if(games, [&](const SavedGame& other) { return game.continues(other); });
    games.push_back(std::move(game));
    while (std::ranges::count(games, false, &SavedGame::finished) > GameStore::unfinishedKept) {
        games.erase(std::ranges::find(games, false, &SavedGame::finished));
    }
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
    std::vector<QJsonObject> objects;
    std::ranges::transform(games, std::back_inserter(objects), gameToJson);
    folder.write(name, Stored::UnfinishedGames, objects);
}

/// Trouble with a refuge must not stop a save, and is nothing that the player can act on.
void passOver(const StorageNotice& /*notice*/) {}

QString historyFileName(int number) {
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

bool GameStore::needsCare() const {
    return folder_.putOffARepair() || std::ranges::any_of(refuges_, &Refuge::holdsGames);
}

// A finished game first takes the place of its unfinished state, and only then moves to the
// history. Wherever a kill falls, it is neither lost nor left to be finished again.
void GameStore::writeHeld() {
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<SavedGame> games = readPlayable(folder_, currentFile, Repair::OrThrow);
    std::vector<std::pair<StoreFolder*, StoreFolder::Lock>> emptied;
    for (Refuge& refuge : refuges_) {
        if (refuge.holdsGames()) {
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
    // Read first, so that a game that moves to the history meanwhile is not missed.
    const std::vector<SavedGame> current = currentWithUnsaved();
    std::vector<GameSummary> games;
    for (const QString& name : historyFiles()) {
        if (cancelled) {
            return {};
        }
        attempt(notify_, [&] {
            for (const SavedGame& game : readHistoryFile(name)) {
                games.push_back(GameSummary::of(game, name));
            }
        });
    }
    for (const SavedGame& game : current) {
        const auto isThisGame = [&](const GameSummary& other) { return other.is(game); };
        if (game.finished && std::ranges::none_of(games, isThisGame)) {
            games.push_back(GameSummary::of(game));
        }
    }
    return GameHistory::of(std::move(games));
}

std::vector<Record> GameStore::records(const std::vector<GameSummary>& summaries) {
    const std::vector<SavedGame> current = currentWithUnsaved();
    const QStringList files = historyFiles();
    std::vector<SavedGame> games = current;
    QString nameRead;
    std::vector<Record> records;
    for (const GameSummary& summary : summaries) {
        const QString name = summary.file.isEmpty() ? files.value(files.size() - 1) : summary.file;
        if (!name.isEmpty() && name != nameRead) {
            nameRead = name;
            games = current;
            attempt(notify_,
                    [&] { std::ranges::move(readHistoryFile(name), std::back_inserter(games)); });
        }
        const auto found =
            std::ranges::find_if(games, [&](const SavedGame& game) { return summary.is(game); });
        if (found != games.end() && couldBePlayed(*found)) {
            records.push_back(found->record);
        }
    }
    return records;
}

std::vector<SavedGame> GameStore::currentWithUnsaved(Repair repair) {
    std::vector<SavedGame> games;
    attempt(notify_, [&] { games = readPlayable(folder_, currentFile, repair); });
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

std::vector<SavedGame> GameStore::readHistoryFile(const QString& name, Repair repair) {
    return folder_.read<SavedGame>(name, Stored::FinishedGames, repair, finishedGame);
}

QStringList GameStore::historyFiles() const {
    const QString pattern = QString("[0-9]").repeated(6) + ".jsonl";
    QStringList names =
        QDir(folder_.pathOf("history")).entryList({pattern}, QDir::Files, QDir::Name);
    for (QString& name : names) {
        name.prepend("history/");
    }
    return names;
}

void GameStore::addToHistory(const SavedGame& game) {
    const QStringList names = historyFiles();
    int number = names.isEmpty() ? 1 : QFileInfo(names.last()).baseName().toInt();
    if (folder_.holdsNewer(historyFileName(number), Stored::FinishedGames)) {
        ++number;
    }
    std::vector<SavedGame> games = readHistoryFile(historyFileName(number), Repair::OrThrow);
    if (std::ranges::find(games, game) != games.end()) {
        return; // A writer got this far before it was killed.
    }
    if (games.size() >= gamesPerFile) {
        games.clear();
        ++number;
    }
    games.push_back(game);
    writeGames(folder_, historyFileName(number), games);
}

} // namespace cardmatch
