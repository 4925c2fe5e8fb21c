#include "game_options.h"

#include "draft_words.h"
#include "lesson.h"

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

Setup readCardSetup(const QCommandLineParser& parser) {
    for (const QCommandLineOption& option : readingOptions()) {
        if (parser.isSet(option)) {
            throwWrongUsage(
                QString("--%1 says how to read a deck. Give --deck too, or leave it out.")
                    .arg(option.names().constFirst()));
        }
    }
    Setup setup;
    if (parser.isSet("game")) {
        const Rules* rules = findRules(parser.value("game").toStdString());
        if (rules == nullptr) {
            throwWrongUsage(QString("there is no game '%1'. The games are: %2.")
                                .arg(parser.value("game"), gameNames()));
        }
        setup.source = *rules;
    }
    if (parser.isSet("pairs")) {
        setup.pairs = readWholeNumber(parser, "pairs", fewestPairs, setup.source.mostPairs());
    }
    setup.dealNumber = readDealNumber(parser);
    return setup;
}

ChosenGame readDeckGame(const QCommandLineParser& parser, const Console& console) {
    if (parser.isSet("game")) {
        throwWrongUsage("--game and --deck both choose the cards. Leave one of them out.");
    }
    Setup setup;
    setup.dealNumber = readDealNumber(parser);
    if (parser.isSet("pairs")) {
        setup.pairs = readWholeNumber(parser, "pairs", fewestPairs, mostDeckPairs);
    }
    const QString path = parser.value("deck");
    NamedDeck named = readDeck(path, parser, console);
    setup.source = SharedDeck(named.found.deck());
    if (setup.source.mostPairs() < fewestPairs) {
        throw FileError(
            QString("'%1' cannot be played. %2 'card-match check' shows how it is read.")
                .arg(path, QString::fromStdString(DraftWords::whyUnplayable(named.found.deck()))));
    }
    if (setup.pairs > setup.source.mostPairs()) {
        const bool sharesSides = setup.source.mostPairs() < std::ssize(named.found.pairs);
        throwWrongUsage(QString("'%1' has only %2 pairs%3. Give --pairs %2 or fewer.")
                            .arg(path, QString::number(setup.source.mostPairs()),
                                 sharesSides ? " that share no side" : ""));
    }
    warnOfOmissions(named, console);
    return {std::move(setup), std::move(named)};
}

} // namespace

QList<QCommandLineOption> gameOptions() {
    return QList<QCommandLineOption>{
               {"game", "One of: " + gameNames() + ". The first is the default.", "NAME"},
               {"deck", "Pictures, a word list, a deck file, or the name of a deck.", "PATH"},
               {"pairs", "The size of the board, from 2 pairs up.", "N"},
               {"deal",
                QString("The deal, from 1 to %1. Random without it.").arg(highestDealNumber),
                "N"}} +
           readingOptions();
}

ChosenGame readGame(const QCommandLineParser& parser, const Console& console) {
    return parser.isSet("deck") ? readDeckGame(parser, console) : ChosenGame{readCardSetup(parser)};
}

QCommandLineOption playersOption() {
    return {"players",
            "One to six of: " + playerKinds() +
                ". With +help, as in easy+help, a seat has a helper.",
            "LIST"};
}

std::vector<Player> readPlayers(const QCommandLineParser& parser) {
    const QStringList kinds = parser.value(playersOption()).split(',');
    if (kinds.size() > Seating::mostSeats) {
        throwWrongUsage(QString("--players takes one to six players, not %1.").arg(kinds.size()));
    }
    std::vector<Player> players;
    for (const QString& typed : kinds) {
        const bool hasHelper = typed.trimmed().endsWith("+help");
        const QString kind = typed.trimmed().chopped(hasHelper ? 5 : 0);
        players.push_back({.computer = findLevel(kind.toStdString()), .hasHelper = hasHelper});
        if (!players.back().computer && kind != "human") {
            throwWrongUsage(
                QString("there is no player '%1'. List one to six of these, with commas: %2.")
                    .arg(kind, playerKinds()));
        }
    }
    return players;
}

QList<QCommandLineOption> playOptions() {
    return {playersOption(),
            {"team", "The players take turns and win together. Without --players there are two."},
            {"face-up", "All cards lie face up, so that no memory is needed."}};
}

Setup readWayOfPlay(const QCommandLineParser& parser) {
    Setup way{.isFaceUp = parser.isSet("face-up"), .isTeam = parser.isSet("team")};
    way.players = parser.isSet(playersOption()) ? readPlayers(parser)
                                                : std::vector<Player>(way.isTeam ? 2 : 1);
    if (way.isTeam && way.players.size() < 2) {
        throwWrongUsage("--team takes two players or more.");
    }
    return way;
}

QList<QCommandLineOption> accessOptions() {
    return {{"simple", "Show only the cards, for a small child."},
            {"scan", "Play with one switch, lighting each row and card this long.", "SECONDS"},
            {"two-switches", "Play with two switches: Space moves the light, and Enter picks."}};
}

QCommandLineOption delayOption() {
    return {"delay", "How long a miss stays up. Normally 3.", "SECONDS"};
}

QString readPlayer(const QCommandLineParser& parser) {
    const QString name = parser.value("player").simplified();
    if (parser.isSet("player") && !Person::isName(name)) {
        throwWrongUsage(QString("--player takes a name of 1 to %1 characters, not '%2'.")
                            .arg(QString::number(Player::longestName), name));
    }
    return name;
}

bool readLearn(const QCommandLineParser& parser) {
    if (!parser.isSet("learn")) {
        return false;
    }
    if (!parser.isSet("deck")) {
        throwWrongUsage("--learn needs a deck. Give --deck PATH, or the name of a kept deck.");
    }
    if (parser.isSet(playersOption()) || parser.isSet("team")) {
        throwWrongUsage(
            "--learn is for one person, so it cannot be used with --players or --team.");
    }
    return true;
}

void requireLearnable(const CardSource& source) {
    if (!source.deck() || !isLearnable(source.deck()->whole())) {
        throw FileError("there is nothing to learn in this deck: it needs two pairs whose sides "
                        "differ. For pictures, try --captions.");
    }
}

std::optional<Time> readSeconds(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    using Seconds = std::chrono::duration<double>;
    bool isNumber = false;
    const double seconds = parser.value(option).toDouble(&isNumber);
    const double longest = Seconds(Pace::longestWait).count();
    if (isNumber && seconds >= 0 && seconds <= longest) {
        return std::chrono::round<Time>(Seconds(seconds));
    }
    throwWrongUsage(QString("--%1 takes seconds from 0 to %2, such as 1.5, not '%3'.")
                        .arg(option, QString::number(longest), parser.value(option)));
}

} // namespace cardmatch
