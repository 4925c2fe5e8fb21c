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

QString playerKinds() {
    QStringList kinds{"human"};
    for (const Level level : allLevels) {
        kinds.append(QString::fromUtf8(levelName(level)));
    }
    return kinds.join(", ");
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

QCommandLineOption playersOption() {
    return {"players", "One to four of: " + playerKinds() + ".", "LIST"};
}

std::vector<Player> readPlayers(const QCommandLineParser& parser) {
    const QStringList kinds = parser.value(playersOption()).split(',');
    if (kinds.size() > Seating::mostSeats) {
        throwWrongUsage(QString("--players takes one to four players, not %1.").arg(kinds.size()));
    }
    std::vector<Player> players;
    for (const QString& typed : kinds) {
        const QString kind = typed.trimmed();
        players.push_back({.computer = findLevel(kind.toStdString())});
        if (!players.back().computer && kind != "human") {
            throwWrongUsage(
                QString("there is no player '%1'. List one to four of these, with commas: %2.")
                    .arg(kind, playerKinds()));
        }
    }
    return players;
}

} // namespace cardmatch
