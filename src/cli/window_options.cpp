#include "window_options.h"

#include "game_options.h"
#include "theme.h"

#include <algorithm>

namespace cardmatch {
namespace {

QCommandLineOption themeOption() {
    return {"theme", "The look of the cards. See card-match themes.", "NAME"};
}

std::optional<QString> readTheme(const QCommandLineParser& parser) {
    if (!parser.isSet(themeOption())) {
        return std::nullopt;
    }
    const QString name = parser.value(themeOption());
    if (const auto theme = findTheme(name); theme && !name.isEmpty()) {
        return theme->preference();
    }
    throwWrongUsage(
        QString("there is no theme '%1'. Run 'card-match themes' to list their names.").arg(name));
}

bool readContinue(const QCommandLineParser& parser) {
    const QList<QCommandLineOption> newGameOptions = gameOptions() << playOptions();
    for (const QCommandLineOption& option : newGameOptions) {
        if (parser.isSet("continue") && parser.isSet(option)) {
            throwWrongUsage(QString("--continue goes on with a saved game, so it cannot be used "
                                    "with --%1. Leave one of them out.")
                                .arg(option.names().constFirst()));
        }
    }
    return parser.isSet("continue");
}

QStringList readFiles(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    for (const QCommandLineOption& option : gameOptions()) {
        if (!arguments.isEmpty() && parser.isSet(option)) {
            throwWrongUsage(
                QString("--%1 does not apply to a file that is opened. Did you mean --deck %2?")
                    .arg(option.names().constFirst(), arguments.first()));
        }
    }
    QStringList paths;
    std::ranges::transform(arguments, std::back_inserter(paths), existingPath);
    return paths;
}

/// A script that sets anything of the game gets the defaults for the rest.
bool leavesGameOpen(const QCommandLineParser& parser) {
    const QList<QCommandLineOption> options = gameOptions()
                                              << playOptions() << delayOption() << themeOption();
    return !parser.isSet("continue") &&
           std::ranges::none_of(options, [&](const auto& option) { return parser.isSet(option); });
}

// The game comes last, so that wrong usage is told before a long import.
WindowOptions readWindowOptions(const QCommandLineParser& parser, const Console& console) {
    WindowOptions options; // In braces, GCC 12 destroys the setup twice if a later value throws.
    options.missTime = readSeconds(parser, "delay");
    options.scanStep = readSeconds(parser, "scan");
    options.isSimple = parser.isSet("simple");
    options.hasTwoSwitches = parser.isSet("two-switches");
    options.theme = readTheme(parser);
    options.continueLatest = readContinue(parser);
    options.dealsAsLastTime = leavesGameOpen(parser);
    options.player = readPlayer(parser);
    options.learns = readLearn(parser);
    options.files = readFiles(parser);
    const Setup way = readWayOfPlay(parser);
    ChosenGame game = readGame(parser, console);
    if (options.learns) {
        requireLearnable(game.setup.source);
    }
    options.setup = game.setup.withPlayersOf(way);
    if (game.deck && !game.deck->isInLibrary) {
        options.found = std::move(game.deck->found);
        options.foundPath = parser.value("deck");
        try {
            cacheMedia(options.found->deck(), options.found->staging, DeckFolders::standard());
        } catch (const FileError& error) {
            console.warn(error.message());
        }
    }
    return options;
}

} // namespace

Command windowCommand(const WindowOpener& openWindow) {
    return {.summary = "Play Concentration: turn two cards at a time, and find all the pairs.",
            .details = "A FILE opens as if it were dropped on the window: a deck, a word list, "
                       "pictures,\na folder, or pupils' results.",
            .options = gameOptions()
                       << playOptions() << delayOption()
                       << QCommandLineOption("continue", "Go on with the latest unfinished game.")
                       << QCommandLineOption("player", "Who plays. A new name adds a person.",
                                             "NAME")
                       << QCommandLineOption("learn",
                                             "Learn the deck, in rounds with the cards face up.")
                       << themeOption() << accessOptions(),
            .takesFiles = true,
            .run = [openWindow](const QCommandLineParser& parser, const Console& console) {
                openWindow(readWindowOptions(parser, console));
            }};
}

} // namespace cardmatch
