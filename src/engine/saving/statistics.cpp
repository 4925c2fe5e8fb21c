#include "statistics.h"

#include "json_fields.h"
#include "replay.h"

namespace cardmatch {
namespace {

constexpr int recordsVersion = 1;

void countGame(BoardStatistics& board, const GameSummary& game) {
    const bool isFirst = ++board.counted == 1;
    board.fewestGuesses = isFirst ? game.guesses : std::min(board.fewestGuesses, game.guesses);
    board.shortestTime = isFirst ? game.duration : std::min(board.shortestTime, game.duration);
    board.averageGuesses += (game.guesses - board.averageGuesses) / board.counted;
}

} // namespace

GameSummary GameSummary::of(const SavedGame& game, int segment) {
    const Record& record = game.record;
    return {.id = game.id,
            .when = game.when,
            .board = record.setup.board(),
            .dealNumber = record.setup.dealNumber,
            .players = record.setup.players,
            .guesses = record.guesses(),
            .duration = record.duration(),
            .helped = record.helped,
            .repeated = record.repeated,
            .pairsWon =
                record.setup.isSolo() ? std::vector<int>() : Replay(record).game.table().pairsWon,
            .segment = segment,
            .isTeam = record.setup.seating().isTeam};
}

bool GameSummary::is(const SavedGame& game) const {
    return id == game.id && when == game.when && guesses == game.record.guesses() &&
           duration == game.record.duration();
}

std::optional<Standing> Standing::withoutRecord(const Record& record) {
    if (!record.setup.practice.empty()) {
        return Standing{Kind::Practice};
    }
    if (record.repeated || record.helped) {
        return Standing{record.repeated ? Kind::Replay : Kind::Helped};
    }
    return std::nullopt;
}

Standing PersonalRecords::enter(GameSummary& game) {
    using enum Standing::Kind;
    game.repeated |= seen_.isReplay(game.board, game.dealNumber);
    seen_.add(game.board, game.dealNumber);
    if (!game.counts()) {
        return {game.repeated ? Replay : Helped};
    }
    const auto [record, isFirst] = fewestGuesses_.try_emplace(game.board.key(), game.guesses);
    const int best = std::exchange(record->second, std::min(record->second, game.guesses));
    if (isFirst) {
        return {FirstRecord};
    }
    if (game.guesses == best) {
        return {EqualsBest, best};
    }
    return {game.guesses < best ? NewBest : BelowBest, best};
}

void PersonalRecords::add(const PersonalRecords& other) {
    for (const auto& [board, deals] : other.seen_.shownBy) {
        seen_.shownBy[board].insert(deals.begin(), deals.end());
    }
    for (const auto& [board, guesses] : other.fewestGuesses_) {
        int& best = fewestGuesses_.try_emplace(board, guesses).first->second;
        best = std::min(best, guesses);
    }
}

std::optional<int> PersonalRecords::bestOn(const Board& board) const {
    const auto best = fewestGuesses_.find(board.key());
    return best == fewestGuesses_.end() ? std::nullopt : std::optional(best->second);
}

int PersonalRecords::streakUpTo(Day day) const {
    const auto isFinished = [this](const Setup& daily) {
        return seen_.isReplay(daily.board(), daily.dealNumber);
    };
    int days = 0;
    while (isFinished(dailyDeal(std::chrono::sys_days(day) - std::chrono::days(days)))) {
        ++days;
    }
    return days;
}

std::string PersonalRecords::text(const std::string& fingerprint) const {
    Json deals = Json::object();
    for (const auto& [board, seen] : seen_.shownBy) {
        deals[board] = joinNumbers(seen, [](const auto& deal) { return deal.first; });
    }
    return jsonText({{"version", recordsVersion},
                     {"stamp", fingerprint},
                     {"deals", deals},
                     {"best", fewestGuesses_}});
}

std::pair<PersonalRecords, std::string> PersonalRecords::parse(std::string_view text) {
    const Json json = parseJson(text);
    if (member(json, "version") != recordsVersion) {
        return {};
    }
    PersonalRecords records;
    for (const auto& board : member(json, "deals").items()) {
        for (const std::int64_t deal : splitNumbers(board.value(), highestDealNumber)) {
            records.seen_.shownBy[board.key()].try_emplace(static_cast<DealNumber>(deal));
        }
    }
    for (const auto& board : member(json, "best").items()) {
        const auto best = numberOf(board.value(), fewestPairs, INT32_MAX);
        if (!best) {
            return {};
        }
        records.fewestGuesses_[board.key()] = static_cast<int>(*best);
    }
    return {std::move(records), memberText(json, "stamp")};
}

std::string statisticsKey(const Board& board, bool isSolo) {
    return board.key() + (isSolo ? "" : "/together");
}

GameHistory GameHistory::of(std::vector<GameSummary> games) {
    GameHistory history{.games = std::move(games)};
    PersonalRecords records;
    std::map<std::string, std::size_t> boardIndexes;
    for (std::size_t index = 0; index < history.games.size(); ++index) {
        GameSummary& game = history.games[index];
        records.enter(game);
        const auto [entry, isNew] = boardIndexes.try_emplace(
            statisticsKey(game.board, game.isSolo()), history.boards.size());
        if (isNew) {
            history.boards.push_back({game.board, game.isSolo()});
        }
        BoardStatistics& board = history.boards[entry->second];
        board.games.push_back(index);
        if (game.counts()) {
            countGame(board, game);
        }
    }
    return history;
}

} // namespace cardmatch
