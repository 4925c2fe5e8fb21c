#include "deal_command.h"

#include "game_options.h"

#include <QJsonArray>

namespace cardmatch {
namespace {

QList<QStringList> rowsOf(const Deal& deal) {
    QList<QStringList> rows(deal.grid.rows());
    for (Place place = 0; place < deal.grid.places(); ++place) {
        const std::string code = playingCardOf(deal.cards[place].face).code();
        rows[deal.grid.cellOf(place).row].append(QString::fromStdString(code));
    }
    return rows;
}

void printDeal(const QCommandLineParser& parser, const Console& console) {
    const Setup setup = readSetup(parser);
    const QList<QStringList> rows = rowsOf(setup.deal());
    if (!parser.isSet(jsonOption())) {
        for (const QStringList& row : rows) {
            console.printLine(row.join(' '));
        }
        return;
    }
    QJsonArray jsonRows;
    for (const QStringList& row : rows) {
        jsonRows.append(QJsonArray::fromStringList(row));
    }
    console.printJson({{"game", QString::fromStdString(setup.game)},
                       {"pairs", setup.pairCount()},
                       {"deal", qint64{setup.dealNumber}},
                       {"rows", jsonRows}});
}

} // namespace

Command dealCommand() {
    return {.name = "deal",
            .summary = "Print where the cards of a deal lie.",
            .options = gameOptions() << jsonOption(),
            .run = printDeal};
}

} // namespace cardmatch
