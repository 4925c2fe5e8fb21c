#include "game_options.h"

#include "command.h"

namespace cardmatch {
namespace {

QString gameNames() {
    QStringList names;
    for (const Rules& rules : allRules()) {
        names.append(QString::fromUtf8(rules.name));
    }
    return names.join(", ");
}

DealNumber readDealNumber(const QCommandLineParser& parser) {
    if (!parser.isSet("deal")) {
        return randomDealNumber();
    }
    if (const auto number = parseDealNumber(parser.value("deal").toStdString())) {
        return *number;
    }
    throwWrongUsage(QString("--deal takes a whole number from 1 to %1, not '%2'.")
                        .arg(QString::number(highestDealNumber), parser.value("deal")));
}

} // namespace

QList<QCommandLineOption> gameOptions() {
    return {{"game", "One of: " + gameNames() + ". The first is the default.", "NAME"},
            {"pairs", "A smaller board, from 2 pairs up.", "N"},
            {"deal", QString("The deal, from 1 to %1. Random without it.").arg(highestDealNumber),
             "N"}};
}

Setup readSetup(const QCommandLineParser& parser) {
    Setup setup;
    if (parser.isSet("game")) {
        setup.game = parser.value("game").toStdString();
        if (findRules(setup.game) == nullptr) {
            throwWrongUsage(QString("there is no game '%1'. The games are: %2.")
                                .arg(parser.value("game"), gameNames()));
        }
    }
    if (parser.isSet("pairs")) {
        setup.pairs = readWholeNumber(parser, "pairs", fewestPairs, setup.rules().pairs());
    }
    setup.dealNumber = readDealNumber(parser);
    return setup;
}

} // namespace cardmatch
