#include "deck_options.h"
#include "subcommands.h"

#include <QJsonArray>

#include <algorithm>

namespace cardmatch {
namespace {

void printDecks(const QCommandLineParser& parser, const Console& console) {
    const std::vector<DeckEntry> entries = userLibrary(console).list();
    if (parser.isSet(jsonOption())) {
        QJsonArray objects;
        for (const DeckEntry& entry : entries) {
            objects.append(QJsonObject{{"id", QString::fromStdString(entry.id)},
                                       {"title", entry.title},
                                       {"pairs", entry.pairs},
                                       {"shipped", entry.shipped}});
        }
        console.printJson({{"decks", objects}});
        return;
    }
    qsizetype width = 0;
    for (const DeckEntry& entry : entries) {
        width = std::max<qsizetype>(width, std::ssize(entry.id));
    }
    for (const DeckEntry& entry : entries) {
        console.printLine(QString("%1  %2 (%3 %4%5)")
                              .arg(QString::fromStdString(entry.id).leftJustified(width),
                                   printable(entry.title), QString::number(entry.pairs),
                                   entry.pairs == 1 ? "pair" : "pairs",
                                   entry.shipped ? ", built in" : ""));
    }
}

} // namespace

Command decksCommand() {
    return {.name = "decks",
            .summary = "List your own and the built-in decks of pairs, for --deck.",
            .options = {jsonOption()},
            .run = printDecks};
}

} // namespace cardmatch
