#include "game_history.h"

#include "standings.h"

#include <QHash>

#include <algorithm>

namespace cardmatch {
namespace {

void countGame(BoardStatistics& board, const GameSummary& game) {
    const bool isFirst = ++board.counted == 1;
    board.fewestGuesses = isFirst ? game.guesses : std::min(board.fewestGuesses, game.guesses);
    board.shortestTime = isFirst ? game.duration : std::min(board.shortestTime, game.duration);
    board.averageGuesses += (game.guesses - board.averageGuesses) / board.counted;
}

/// A long history would otherwise hold the texts of every game.
Setup withoutCards(Setup setup) {
    if (setup.deck) {
        setup.pairs = setup.pairCount();
        setup.practice.clear();
        setup.deck = SharedDeck({.id = setup.deck->id(), .title = setup.deck->title()});
    }
    return setup;
}

} // namespace

GameSummary GameSummary::of(const SavedGame& game, const QString& file) {
    return {.id = game.id,
            .when = game.when,
            .setup = withoutCards(game.record.setup),
            .guesses = game.record.guesses(),
            .duration = game.record.duration(),
            .helped = game.record.helped,
            .repeated = game.record.repeated,
            .pairsWon = game.record.setup.isSolo() ? std::vector<int>() : pairsWonIn(game.record),
            .file = file};
}

bool GameSummary::is(const SavedGame& game) const {
    return id == game.id && when == game.when && guesses == game.record.guesses() &&
           duration == game.record.duration();
}

GameHistory GameHistory::of(std::vector<GameSummary> games) {
    GameHistory history{.games = std::move(games)};
    QHash<QString, std::size_t> boardIndexes;
    QHash<DealNumber, std::vector<Setup>> seenDeals;
    for (std::size_t index = 0; index < history.games.size(); ++index) {
        GameSummary& game = history.games[index];
        std::vector<Setup>& seen = seenDeals[game.setup.dealNumber];
        if (std::ranges::any_of(seen,
                                [&](const Setup& old) { return old.isSameDeal(game.setup); })) {
            game.repeated = true;
        } else {
            seen.push_back(game.setup);
        }

        const QString key = boardKey(game.setup);
        if (!boardIndexes.contains(key)) {
            boardIndexes.insert(key, history.boards.size());
            history.boards.push_back({.board = game.setup});
        }
        BoardStatistics& board = history.boards[boardIndexes.value(key)];
        board.games.push_back(index);
        if (game.counts()) {
            countGame(board, game);
        }
    }
    return history;
}

const GameSummary* GameHistory::find(const Record& record) const {
    const auto found = std::find_if(games.rbegin(), games.rend(), [&](const GameSummary& game) {
        return game.setup.isSolo() == record.setup.isSolo() &&
               game.setup.isSameDeal(record.setup) && game.guesses == record.guesses() &&
               game.duration == record.duration();
    });
    return found == games.rend() ? nullptr : &*found;
}

std::optional<int> GameHistory::bestBeside(const GameSummary& game) const {
    const auto board =
        std::ranges::find(boards, boardKey(game.setup),
                          [](const BoardStatistics& each) { return boardKey(each.board); });
    std::optional<int> best;
    for (const std::size_t number : board->games) {
        if (const GameSummary& other = games[number]; &other != &game && other.counts()) {
            best = std::min(other.guesses, best.value_or(other.guesses));
        }
    }
    return best;
}

QString boardKey(const Setup& setup) {
    return QString::fromStdString(setup.deck ? "deck " + setup.deck->id() : setup.game) + '/' +
           QString::number(setup.pairCount()) + (setup.isSolo() ? "" : "/together");
}

} // namespace cardmatch
