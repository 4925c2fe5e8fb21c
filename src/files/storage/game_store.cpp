#include "game_store.h"

#include "sides.h"

#include <QDir>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr auto currentFile = "current.jsonl";
constexpr auto recordsFile = "records.json";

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

/// Adds a fallback folder's games, except those that the list already has in the same or a later
/// state.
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

QString segmentName(int number) {
    return QString("history/%1.jsonl").arg(number, 6, 10, QChar('0'));
}

} // namespace

GameStore::GameStore(const QString& folder, Notify notify, const QStringList& fallbacks)
    : notify_(std::move(notify)), folder_(folder, notify_) {
    for (const QString& root : fallbacks) {
        fallbacks_.emplace_back(root, folder, notify_);
    }
}

void GameStore::save(SavedGame game) {
    addLatest(unsaved_, std::move(game));
    flush();
}

void GameStore::flush() {
    if (unsaved_.empty() && !isFailing_ &&
        std::ranges::none_of(fallbacks_, &FallbackFolder::holdsGames)) {
        return;
    }
    isFailing_ = false;
    const auto fail = [this](StorageNotice notice) {
        isFailing_ = true;
        notice.kind = StorageNotice::Kind::Unwritable;
        notice.fallback = saveToFallback();
        const bool isAllStored = unsaved_.empty() && notice.fallback.isEmpty();
        notice.content = isAllStored ? Stored::FinishedGames : Stored::UnfinishedGames;
        notify_(notice);
    };
    attempt(fail, [this] { writeHeld(); });
}

bool GameStore::hasPendingWork() const {
    return folder_.hasPendingRepair() ||
           std::ranges::any_of(fallbacks_, &FallbackFolder::holdsGames);
}

// A finished game first takes the place of its unfinished state, and only then moves to the
// history. Wherever a kill falls, it is neither lost nor left to be finished again.
void GameStore::writeHeld() {
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<SavedGame> games = readPlayable(folder_, currentFile, Repair::OrThrow);
    std::vector<std::pair<StoreFolder*, StoreFolder::Lock>> emptied;
    for (FallbackFolder& fallback : fallbacks_) {
        if (fallback.holdsGames()) {
            // An error in a fallback folder must not stop a save.
            attempt(passOver, [&] {
                const StoreFolder::Lock held = fallback.lock();
                addHeld(games, readPlayable(fallback, FallbackFolder::fileName, Repair::OrThrow));
                emptied.emplace_back(&fallback, held);
            });
        }
    }
    for (const SavedGame& game : unsaved_) {
        addLatest(games, game);
    }
    folder_.writeLines(currentFile, games, gameText);
    unsaved_.clear();
    for (const auto& [folder, held] : emptied) {
        folder->write(FallbackFolder::fileName, {});
    }

    const auto nextFinished = [&] { return std::ranges::find_if(games, &SavedGame::finished); };
    for (auto game = nextFinished(); game != games.end(); game = nextFinished()) {
        addToHistory(*game);
        games.erase(game);
        folder_.writeLines(currentFile, games, gameText);
    }
}

QString GameStore::saveToFallback() {
    for (FallbackFolder& fallback : fallbacks_) {
        if (!unsaved_.empty() && fallback.prepare()) {
            attempt(passOver, [&] {
                const StoreFolder::Lock lock = fallback.lock();
                auto games = readPlayable(fallback, FallbackFolder::fileName, Repair::OrThrow);
                addHeld(games, unsaved_);
                fallback.writeLines(FallbackFolder::fileName, games, gameText);
                unsaved_.clear();
            });
        }
        if (unsaved_.empty() && fallback.holdsGames()) {
            return fallback.root();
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
    const int last = lastSegment();
    PersonalRecords records = recordsBefore(last);
    std::optional<Standing> found;
    for (GameSummary& game : finishedGames(last)) {
        const Standing standing = records.enter(game);
        found = game.id == id ? standing : found;
    }
    return found;
}

int GameStore::streakUpTo(Day day) {
    const int last = lastSegment();
    PersonalRecords records = recordsBefore(last);
    for (GameSummary& game : finishedGames(last)) {
        records.enter(game);
    }
    return records.streakUpTo(day);
}

// The stored records are only a cache. Their fingerprint is the sizes of the segments in them.
PersonalRecords GameStore::recordsBefore(int openSegment) {
    std::vector<int> fullSegments = segments();
    std::erase_if(fullSegments, [&](int segment) { return segment >= openSegment; });
    const auto fingerprintOf = [this](int segment) {
        return std::to_string(QFileInfo(folder_.pathOf(segmentName(segment))).size()) + ' ';
    };
    QFile file(folder_.pathOf(recordsFile));
    auto [records, stored] =
        PersonalRecords::parse(openPlainFile(file) ? file.readAll().toStdString() : "");
    std::string fingerprint;
    auto next = fullSegments.begin();
    while (next != fullSegments.end() && fingerprint.size() < stored.size()) {
        fingerprint += fingerprintOf(*next++);
    }
    if (fingerprint != stored) {
        records = {};
        fingerprint.clear();
        next = fullSegments.begin();
    }
    for (; next != fullSegments.end(); ++next) {
        for (const SavedGame& game : readSegment(*next)) {
            GameSummary summary = GameSummary::of(game);
            records.enter(summary);
        }
        fingerprint += folder_.wasUnreadable() ? "" : fingerprintOf(*next);
    }
    if (fingerprint != stored) {
        const auto text = QByteArray::fromStdString(records.text(fingerprint));
        attempt(passOver, [&] { folder_.write(recordsFile, text); });
    }
    return records;
}

std::vector<GameSummary> GameStore::finishedGames(int firstSegment,
                                                  const std::atomic_bool& cancelled) {
    // Read first, so that a game that moves to the history meanwhile is not missed.
    const std::vector<SavedGame> current = currentWithUnsaved();
    std::vector<GameSummary> games;
    for (const int segment : segments()) {
        if (segment >= firstSegment && !cancelled) {
            for (const SavedGame& game : readSegment(segment)) {
                games.push_back(GameSummary::of(game, segment));
            }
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
    const int last = lastSegment();
    std::vector<SavedGame> games;
    int segmentRead = 0;
    std::vector<Record> records;
    for (const GameSummary& summary : summaries) {
        const int segment = summary.segment == 0 ? last : summary.segment;
        if (std::exchange(segmentRead, segment) != segment) {
            games = current;
            std::ranges::move(readSegment(segment), std::back_inserter(games));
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
    std::vector<SavedGame> games = readPlayable(folder_, currentFile, repair);
    for (FallbackFolder& fallback : fallbacks_) {
        if (fallback.holdsGames()) {
            addHeld(games, readPlayable(fallback, FallbackFolder::fileName, repair));
        }
    }
    for (const SavedGame& game : unsaved_) {
        addLatest(games, game);
    }
    return games;
}

std::vector<SavedGame> GameStore::readSegment(int segment, Repair repair) {
    return folder_.read<SavedGame>(segmentName(segment), Stored::FinishedGames, repair,
                                   finishedGame);
}

std::vector<int> GameStore::segments() const {
    const QString pattern = QString("[0-9]").repeated(6) + ".jsonl";
    std::vector<int> numbers;
    for (const QString& name :
         QDir(folder_.pathOf("history")).entryList({pattern}, QDir::Files, QDir::Name)) {
        numbers.push_back(name.section('.', 0, 0).toInt());
    }
    return numbers;
}

int GameStore::lastSegment() const {
    const std::vector<int> numbers = segments();
    return numbers.empty() ? 1 : numbers.back();
}

void GameStore::addToHistory(const SavedGame& game) {
    int number = lastSegment();
    if (folder_.holdsNewer(segmentName(number), Stored::FinishedGames, finishedGame)) {
        ++number;
    }
    std::vector<SavedGame> games = readSegment(number, Repair::OrThrow);
    if (std::ranges::find(games, game) != games.end()) {
        return; // A writer got this far before it was killed.
    }
    if (games.size() >= gamesPerFile) {
        games.clear();
        ++number;
    }
    games.push_back(game);
    folder_.writeLines(segmentName(number), games, gameText);
}

} // namespace cardmatch
