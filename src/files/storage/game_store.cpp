#include "game_store.h"

#include "sides.h"

#include <QDir>

namespace cardmatch {
namespace {

constexpr auto currentFile = "current.jsonl";
constexpr auto recordsFile = "records.json";

/// A game that fails the test is damaged.
template <auto Test>
Parsed<SavedGame> gameThatIs(std::string_view text) {
    Parsed<SavedGame> game = parseGame(text, plainText);
    return game.value && !std::invoke(Test, *game.value) ? Parsed<SavedGame>() : std::move(game);
}

/// Passes over a game that the list already has in a later state.
void mergeGames(std::vector<SavedGame>& games, const std::vector<SavedGame>& later) {
    for (const SavedGame& game : later) {
        if (std::ranges::none_of(games, [&](const SavedGame& other) {
                return other.continues(game) && !game.continues(other);
            })) {
            addLatest(games, game);
        }
    }
}

QString segmentName(int number) {
    return QString("history/%1.jsonl").arg(number, 6, 10, QChar('0'));
}

} // namespace

GameStore::GameStore(const QString& path, const Notify& notify, const QStringList& fallbacks)
    : PatientStore(
          {Stored::UnfinishedGames, gameThatIs<&SavedGame::isPlayable>, gameText, mergeGames}, path,
          notify, fallbacks) {}

// A finished game first takes the place of its unfinished state, and only then moves to the
// history. Wherever a kill falls, it is neither lost nor left to be finished again.
void GameStore::write(const Values& later, const std::function<void()>& stored) {
    Values games = addTo(folder(), currentFile, later);
    stored();
    const auto nextFinished = [&] { return std::ranges::find_if(games, &SavedGame::finished); };
    for (auto game = nextFinished(); game != games.end(); game = nextFinished()) {
        addToHistory(*game);
        games.erase(game);
        folder().writeLines(currentFile, games, gameText);
    }
}

void GameStore::addToHistory(const SavedGame& game) {
    int number = segments().back();
    Values games = readSegment(number, Repair::OrThrow);
    const bool isNewer = folder().lastFlaw() == StorageNotice::Kind::Newer;
    if (std::ranges::find(games, game) != games.end()) {
        return; // A writer got this far before it was killed.
    }
    if (games.size() >= gamesPerFile || isNewer) {
        games.clear();
        ++number;
    }
    games.push_back(game);
    folder().writeLines(segmentName(number), games, gameText);
}

std::vector<SavedGame> GameStore::unfinished(Repair repair) {
    std::vector<SavedGame> games = current(repair);
    std::erase_if(games, [](const SavedGame& game) { return game.finished; });
    std::ranges::reverse(games);
    return games;
}

GameHistory GameStore::history(const std::atomic_bool& cancelled) {
    return GameHistory::of(finishedGames(0, cancelled));
}

std::pair<PersonalRecords, std::optional<Standing>> GameStore::tally(const std::string& id) {
    const std::vector<int> numbers = segments();
    PersonalRecords records = recordsIn(std::span(numbers).first(numbers.size() - 1));
    std::optional<Standing> found;
    for (GameSummary& game : finishedGames(numbers.back())) {
        const Standing standing = records.enter(game);
        found = game.id == id ? standing : found;
    }
    return {std::move(records), found};
}

// The stored records are only a cache. Their fingerprint is the sizes of the segments in them.
PersonalRecords GameStore::recordsIn(std::span<const int> fullSegments) {
    const auto fingerprintOf = [this](int segment) {
        return std::to_string(QFileInfo(folder().pathOf(segmentName(segment))).size()) + ' ';
    };
    QFile file(folder().pathOf(recordsFile));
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
        fingerprint +=
            folder().lastFlaw() == StorageNotice::Kind::Unreadable ? "" : fingerprintOf(*next);
    }
    if (fingerprint != stored) {
        const auto text = QByteArray::fromStdString(records.text(fingerprint));
        attempt(passOver, [&] { folder().write(recordsFile, text); });
    }
    return records;
}

std::vector<GameSummary> GameStore::finishedGames(int firstSegment,
                                                  const std::atomic_bool& cancelled) {
    // Read first, so that a game that moves to the history meanwhile is not missed.
    const Values onTheirWay = current();
    std::vector<GameSummary> games;
    for (const int segment : segments()) {
        if (segment >= firstSegment && !cancelled) {
            for (const SavedGame& game : readSegment(segment)) {
                games.push_back(GameSummary::of(game, segment));
            }
        }
    }
    for (const SavedGame& game : onTheirWay) {
        const auto isThisGame = [&](const GameSummary& other) { return other.is(game); };
        if (game.finished && std::ranges::none_of(games, isThisGame)) {
            games.push_back(GameSummary::of(game));
        }
    }
    return games;
}

std::vector<Record> GameStore::records(const std::vector<GameSummary>& summaries) {
    const Values onTheirWay = current();
    const int last = segments().back();
    std::vector<SavedGame> games;
    int segmentRead = 0;
    std::vector<Record> records;
    for (const GameSummary& summary : summaries) {
        const int segment = summary.segment == 0 ? last : summary.segment;
        if (std::exchange(segmentRead, segment) != segment) {
            games = onTheirWay;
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

GameStore::Values GameStore::current(Repair repair) {
    return withHeld(read(folder(), currentFile, repair), repair);
}

// Playing a long history through would take too long, so records() does that for those it gives.
GameStore::Values GameStore::readSegment(int segment, Repair repair) {
    return folder().read<SavedGame>(segmentName(segment), Stored::FinishedGames, repair,
                                    gameThatIs<&SavedGame::finished>);
}

std::vector<int> GameStore::segments() const {
    const QString pattern = QString("[0-9]").repeated(6) + ".jsonl";
    std::vector<int> numbers;
    for (const QString& name :
         QDir(folder().pathOf("history")).entryList({pattern}, QDir::Files, QDir::Name)) {
        numbers.push_back(name.section('.', 0, 0).toInt());
    }
    return numbers.empty() ? std::vector{1} : numbers;
}

} // namespace cardmatch
