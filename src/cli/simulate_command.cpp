#include "computer_player.h"
#include "game.h"
#include "game_options.h"
#include "record.h"
#include "subcommands.h"

#include <ostream>

namespace cardmatch {
namespace {

struct Tally {
    int games = 0;
    qint64 guesses = 0;
    int draws = 0;
    std::vector<int> wins; ///< By seat.

    void count(const Table& end) {
        ++games;
        guesses += end.guesses;
        const std::vector<Seat> leaders = leadingSeats(end.pairsWon);
        ++(leaders.size() > 1 ? draws : wins[leaders.front()]);
    }

    [[nodiscard]] double meanGuesses() const { return static_cast<double>(guesses) / games; }
};

/// One line on a terminal, which appears after a second and is wiped at the end.
class ProgressLine {
public:
    ProgressLine(const Console& console, Clock clock)
        : console_(console), clock_(std::move(clock)), due_(clock_() + std::chrono::seconds(1)) {}

    void update(int done, int total) {
        if (console_.errIsTerminal && clock_() >= due_) {
            due_ = clock_() + Time(200);
            const std::string line = QString("%1 of %2 games")
                                         .arg(QString::number(done), QString::number(total))
                                         .toStdString();
            width_ = line.size();
            console_.err << '\r' << line << std::flush;
        }
    }

    void wipe() const {
        if (width_ > 0) {
            console_.err << '\r' << std::string(width_, ' ') << '\r' << std::flush;
        }
    }

private:
    const Console& console_;
    Clock clock_;
    Time due_;
    std::size_t width_ = 0;
};

std::vector<Player> readComputers(const QCommandLineParser& parser) {
    if (!parser.isSet(playersOption())) {
        throwWrongUsage("--players is missing. Say who plays, such as --players perfect,greedy.");
    }
    std::vector<Player> players = readPlayers(parser);
    if (!std::ranges::all_of(players, [](const Player& one) { return one.computer.has_value(); })) {
        throwWrongUsage("a human cannot play in a simulation. List only computer levels, such as "
                        "--players perfect,greedy.");
    }
    return players;
}

int readGameCount(const QCommandLineParser& parser) {
    if (!parser.isSet("games")) {
        throwWrongUsage("--games is missing. Say how many to play, such as --games 1000.");
    }
    return readWholeNumber(parser, "games", 1, std::numeric_limits<int>::max());
}

Table playOut(const Setup& setup, const std::shared_ptr<SolverCache>& solvers) {
    Game game(Record::dealt(setup).deal, setup.seating());
    const Table& table = game.table();
    std::vector<ComputerPlayer> players;
    players.reserve(setup.players.size());
    for (Seat seat = 0; seat < table.seating.seats; ++seat) {
        players.emplace_back(*setup.players[seat].computer, table,
                             playerSeed(setup.dealNumber, seat), solvers);
    }
    while (!table.isOver()) {
        const bool hasHelper = setup.players[table.turn].hasHelper;
        for (const Event& event : game.miss()
                                      ? game.turnBack()
                                      : game.flip(players[table.turn].choose(table, hasHelper))) {
            for (ComputerPlayer& player : players) {
                player.observe(event);
            }
        }
    }
    return table;
}

Tally playSeries(Setup setup, int games, ProgressLine progress) {
    const auto solvers = std::make_shared<SolverCache>();
    Tally tally{.wins = std::vector<int>(setup.players.size())};
    while (tally.games < games) {
        setup.starter = tally.games % setup.seating().seats;
        tally.count(playOut(setup, solvers));
        setup.dealNumber = setup.dealNumber % highestDealNumber + 1;
        progress.update(tally.games, games);
    }
    progress.wipe();
    return tally;
}

void printTally(const Setup& setup, const Tally& tally, const Console& console) {
    const auto printShare = [&](const QString& label, int count) {
        const double percent = 100.0 * count / tally.games;
        console.printLine(
            QString("%1: %2 (%3%)")
                .arg(label, QString::number(count), QString::number(percent, 'f', 1)));
    };
    console.printLine(QString("Games: %1, from deal %2")
                          .arg(QString::number(tally.games), QString::number(setup.dealNumber)));
    console.printLine(QString("Mean guesses: %1").arg(tally.meanGuesses(), 0, 'f', 3));
    if (setup.players.size() == 1) {
        return;
    }
    for (Seat seat = 0; seat < setup.seating().seats; ++seat) {
        const QString level = QString::fromUtf8(levelName(*setup.players[seat].computer)) +
                              (setup.players[seat].hasHelper ? "+help" : "");
        printShare(QString("Wins of player %1, %2").arg(QString::number(seat + 1), level),
                   tally.wins[seat]);
    }
    printShare("Draws", tally.draws);
}

void simulate(const Clock& clock, const QCommandLineParser& parser, const Console& console) {
    Setup setup = readGame(parser, console).setup;
    setup.players = readComputers(parser);
    const Tally tally = playSeries(setup, readGameCount(parser), {console, clock});
    if (!parser.isSet(jsonOption())) {
        printTally(setup, tally, console);
        return;
    }
    console.printJson({{"deal", qint64{setup.dealNumber}},
                       {"games", tally.games},
                       {"mean_guesses", tally.meanGuesses()},
                       {"draws", tally.draws},
                       {"wins", jsonArrayOf(tally.wins)}});
}

} // namespace

Command simulateCommand(Clock clock) {
    QCommandLineOption players = playersOption();
    players.setDescription(players.description().remove("human, "));
    const QCommandLineOption games("games", "How many to play, on consecutive deals.", "N");
    return {.name = "simulate",
            .summary = "Let computers play many games, and count the results.",
            .details = "The players start in turn. With --deal, a run repeats exactly.",
            .options = gameOptions() << players << games << jsonOption(),
            .run = std::bind_front(simulate, std::move(clock))};
}

} // namespace cardmatch
