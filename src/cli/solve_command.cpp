#include "game.h"
#include "game_options.h"
#include "record.h"
#include "solver.h"
#include "subcommands.h"

namespace cardmatch {
namespace {

void printSolution(const QCommandLineParser& parser, const Console& console) {
    const Setup setup = readGame(parser, console).setup;
    const int seats = parser.isSet("seats") ? readWholeNumber(parser, "seats", 1, 2) : 1;
    const BoardShape shape = BoardShape::of(Game(Record::dealt(setup).deal).table().cardsOfKey);
    const Solver solver(shape, seats == 1 ? Contest::Solo : Contest::Duel);
    const Worth worth = solver.worthOf(shape.start());
    const double answer = seats == 1 ? -worth : worth;

    const QJsonObject json{{"game", QString::fromStdString(setup.source.gameName())},
                           {"pairs", setup.pairCount()},
                           {"seats", seats},
                           {seats == 1 ? "guesses" : "margin", answer}};
    const QString sentence =
        seats == 1 ? "Best play finds the %1 pairs in %2 guesses on average."
                   : "With best play for %1 pairs, the first player's average lead is %2 pairs.";
    console.print(
        parser, json,
        {sentence.arg(QString::number(setup.pairCount()), QString::number(answer, 'f', 6))});
}

} // namespace

Command solveCommand() {
    const QCommandLineOption seats("seats", "1 (the default) to play alone, or 2.", "N");
    return {.name = "solve",
            .summary = "Work out exactly what best play achieves.",
            .options = gameOptions() << seats << jsonOption(),
            .run = printSolution};
}

} // namespace cardmatch
