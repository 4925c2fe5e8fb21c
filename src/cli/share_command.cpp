#include "game_options.h"
#include "lesson.h"
#include "offscreen_application.h"
#include "page_writer.h"
#include "subcommands.h"

namespace cardmatch {
namespace {

QString readPagePath(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    if (path.isEmpty()) {
        throwWrongUsage("share needs a file to write. Give --output FILE.html or FILE.zip.");
    }
    if (!isPagePath(path) && !isPackagePath(path)) {
        throwWrongUsage(QString("share writes a web page or a SCORM package, so --output must end "
                                "in .html or .zip, unlike '%1'.")
                            .arg(path));
    }
    return path;
}

// The game comes last, so that wrong usage is told before a long import.
void sharePage(const QString& pageFolder, const QCommandLineParser& parser,
               const Console& console) {
    const QString output = readPagePath(parser);
    requireInputsSafe(parser, parser.values("deck"));
    PageRequest request;
    request.missTime = readSeconds(parser, "delay");
    request.isSimple = parser.isSet(simpleOption());
    request.isHomework = readLearn(parser);
    if (parser.isSet(playersOption())) {
        request.players = readPlayers(parser);
    }
    const OffscreenApplication application;
    const ChosenGame game = readGame(parser, console);
    if (request.isHomework) {
        requireLearnable(game.setup.source);
    }
    request.isInPackage = isPackagePath(output);
    if (const SharedDeck* deck = game.setup.source.deck(); deck && request.isInPackage) {
        request.isHomework = request.players.empty() && isLearnable(deck->whole());
    }
    request.source = game.setup.source;
    request.pairs = game.setup.pairs;
    if (parser.isSet("deal")) {
        request.deal = game.setup.dealNumber;
    }
    request.folders = DeckFolders::standard();
    request.staging = game.deck ? game.deck->found.staging.path() : QString();

    const qint64 bytes = writePage(request, PageFiles::read(pageFolder), output);
    const PageContent content = pageContentOf(request);
    const qsizetype photos = std::ssize(content.photos());
    if (parser.isSet(jsonOption())) {
        console.printJson({{"output", output}, {"bytes", bytes}, {"photos", photos}});
    } else {
        console.printLine(QString("Wrote %1: %2. %3")
                              .arg(printable(output), pageSizeText(bytes),
                                   request.isInPackage
                                       ? "Add it to your school's platform as a SCORM package."
                                       : "It plays in any browser, with no network."));
    }
    if (const QString doubt = packageDoubt(request); !doubt.isEmpty()) {
        console.warn(doubt);
    }
    if (photos > 0) {
        console.warn("whoever has the file has the pictures in it.");
    }
    if (!content.sounds().empty()) {
        console.warn("whoever has the file has the sounds in it.");
    }
}

} // namespace

Command shareCommand(const QString& pageFolder) {
    return {.name = "share",
            .summary = "Write one web page that plays in any browser.",
            .details = "With --deck it holds that deck alone, and otherwise all that is built in.\n"
                       "With --deal everyone gets that deal first.\n"
                       "A .zip is a SCORM 1.2 package for a school's platform, and implies "
                       "--learn\nwhere that is possible.",
            .options = gameOptions()
                       << playersOption() << delayOption() << simpleOption()
                       << QCommandLineOption(
                              "learn",
                              "Homework: pupils learn the deck, and hand in their results.")
                       << QCommandLineOption("output", "The .html or .zip file to write.", "FILE")
                       << jsonOption(),
            .run = std::bind_front(sharePage, pageFolder)};
}

} // namespace cardmatch
