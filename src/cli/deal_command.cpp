#include "game_options.h"
#include "record.h"
#include "subcommands.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// The text of a side, or the name of the file that its picture came from.
QString sourceOfFace(const Reading& reading, const Record& record, Face face) {
    const auto read = std::ranges::find(reading.pairs, record.pairs[face / 2], &ReadPair::pair);
    return QString::fromStdString(read->sides.at(face % 2).source);
}

void printDeal(const QCommandLineParser& parser, const Console& console) {
    const ChosenGame game = readGame(parser, console);
    const Record record = Record::dealt(game.setup);
    const Grid& grid = record.deal.grid;
    QList<QStringList> rows(grid.rows());
    for (Place place = 0; place < grid.places(); ++place) {
        const Face face = record.deal.cards[place].face;
        rows[grid.cellOf(place).row].append(
            game.deck ? sourceOfFace(game.deck->found, record, face)
                      : QString::fromStdString(playingCardOf(face).code()));
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        lines << row.join(game.deck ? " | " : " ");
    }
    const QJsonObject json{{"game", QString::fromStdString(game.setup.source.gameName())},
                           {"pairs", game.setup.pairCount()},
                           {"deal", qint64{game.setup.dealNumber}},
                           {"rows", jsonArrayOf(rows, QJsonArray::fromStringList)}};
    console.print(parser, json, lines);
}

} // namespace

Command dealCommand() {
    return {.name = "deal",
            .summary = "Print where the cards of a deal lie.",
            .options = gameOptions() << jsonOption(),
            .run = printDeal};
}

} // namespace cardmatch
