#include "game_options.h"
#include "inputs.h"
#include "lesson.h"
#include "offscreen_application.h"
#include "sharing_words.h"
#include "site_writer.h"
#include "stored_form.h"
#include "subcommands.h"

namespace cardmatch {
namespace {

QString readPagePath(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    if (parser.isSet("link")) {
        if (parser.isSet("output") || !parser.isSet("deck")) {
            throwWrongUsage("--link needs --deck, and takes the place of --output.");
        }
        if (!deck_link::isAddress(parser.value("link").trimmed().toStdString())) {
            throwWrongUsage(
                QString::fromStdString(SharingWords::link(deck_link::Fault::BadAddress)));
        }
    } else if (path.isEmpty()) {
        throwWrongUsage(
            "share needs a file to write. Give --output FILE.html, FILE.zip or FOLDER/.");
    } else if (!isPagePath(path) && !isPackagePath(path) && !isSitePath(path)) {
        throwWrongUsage(QString("share writes a web page, a SCORM package or a site, so --output "
                                "must end in .html, .zip or /, unlike '%1'.")
                            .arg(path));
    }
    for (const QString& name : isSitePath(path) ? siteFiles() : QStringList{""}) {
        if (const QString harm = whyOutputHarms(path + name, parser.values("deck"));
            !harm.isEmpty()) {
            throwWrongUsage(harm);
        }
    }
    return path;
}

void printLink(const PageOptions& options, const QCommandLineParser& parser,
               const Console& console) {
    const auto [link, fault] = linkTo(options, parser.value("link"));
    if (link.empty()) {
        throw FileError(QString::fromStdString(SharingWords::link(fault)));
    }
    if (parser.isSet(jsonOption())) {
        console.printJson({{"link", QString::fromStdString(link)}});
    } else {
        console.printLine(QString::fromStdString(link));
    }
}

QString adviceFor(const PageRequest& request, const QString& output) {
    if (isSitePath(output)) {
        return "Copy its files to any web space.";
    }
    return request.isInPackage ? "Add it to your school's platform as a SCORM package."
                               : "It plays in a browser, with no network.";
}

void readHomework(const QCommandLineParser& parser, PageOptions& options) {
    const QString message = parser.value("message").simplified();
    if (message.toUcs4().size() > PageOptions::longestMessage) {
        throwWrongUsage(
            QString("--message takes up to %1 characters.").arg(PageOptions::longestMessage));
    }
    options.message = message.toStdString();
    options.due = parseIsoDay(parser.value("due").toStdString());
    if (parser.isSet("due") && !options.due) {
        throwWrongUsage(
            QString("--due takes a date such as 2027-01-31, not '%1'.").arg(parser.value("due")));
    }
    if (parser.isSet("new-per-day")) {
        options.newPerDay = readWholeNumber(parser, "new-per-day", 1, Lesson::mostNewPerDay);
    }
    for (const QString option : {"message", "due", "new-per-day"}) {
        if (parser.isSet(option) && !options.isHomework) {
            throwWrongUsage(QString("--%1 is for homework. Give --learn too.").arg(option));
        }
    }
    if (parser.isSet("part")) {
        options.source = options.part(readWholeNumber(parser, "part", 1, options.parts()));
    } else if (options.parts() > 1) {
        throw FileError(QString::fromStdString(SharingWords::inParts(options)) +
                        " Give --part 1, and so on.");
    }
}

// The game comes last, so that wrong usage is told before a long import.
void sharePage(const QString& pageFolder, const QCommandLineParser& parser,
               const Console& console) {
    const QString output = readPagePath(parser);
    PageRequest request;
    request.missTime = readSeconds(parser, "delay");
    request.isSimple = parser.isSet("simple");
    request.scanStep = readSeconds(parser, "scan");
    request.hasTwoSwitches = parser.isSet("two-switches");
    request.isHomework = readLearn(parser);
    const Setup way = readWayOfPlay(parser);
    request.isFaceUp = way.isFaceUp;
    request.isTeam = way.isTeam;
    if (way.isTeam || parser.isSet(playersOption())) {
        request.players = way.players;
    }
    const OffscreenApplication application;
    const ChosenGame game = readGame(parser, console);
    if (request.isHomework) {
        requireLearnable(game.setup.source);
    }
    request.source = game.setup.source;
    if (isPackagePath(output)) {
        request.putInPackage();
    }
    readHomework(parser, request);
    request.pairs = game.setup.pairs;
    if (parser.isSet("deal")) {
        request.deal = game.setup.dealNumber;
    }
    if (parser.isSet("link")) {
        printLink(request, parser, console);
        return;
    }
    request.folders = DeckFolders::standard();
    request.staging = game.deck ? game.deck->found.staging.path() : QString();

    const PageFiles files = PageFiles::read(pageFolder);
    const qint64 bytes =
        isSitePath(output) ? writeSite(request, files, output) : writePage(request, files, output);
    const PageContent content = pageContentOf(request);
    const qsizetype photos = std::ssize(content.photos());
    if (parser.isSet(jsonOption())) {
        console.printJson({{"output", output}, {"bytes", bytes}, {"photos", photos}});
    } else {
        console.printLine(QString("Wrote %1: %2. %3")
                              .arg(output, pageSizeText(bytes), adviceFor(request, output)));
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
    return {
        .name = "share",
        .summary = "Write a web page, a site or a link that plays in a browser.",
        .details = "With --deck it holds that deck alone, and otherwise the whole app.\n"
                   "With --deal everyone gets that deal first.\n"
                   "A .zip is a SCORM 1.2 package for a school's platform, and implies "
                   "--learn\nwhere that is possible.",
        .options =
            gameOptions()
            << playOptions() << delayOption() << accessOptions()
            << QCommandLineOption("learn",
                                  "Homework: pupils learn the deck, and hand in their results.")
            << QCommandLineOption("message", "What pupils read before they start.", "TEXT")
            << QCommandLineOption("due", "When homework is due, such as 2027-01-31.", "DATE")
            << QCommandLineOption("new-per-day", "The new words in a day's work. Normally 60.", "N")
            << QCommandLineOption("part", "Which part of a deck that is too long for one package.",
                                  "N")
            << QCommandLineOption("output",
                                  "The .html or .zip file to write, or FOLDER/ for a site.", "FILE")
            << QCommandLineOption("link", "Print a link to the deck, for the site at ADDRESS.",
                                  "ADDRESS")
            << jsonOption(),
        .run = std::bind_front(sharePage, pageFolder)};
}

} // namespace cardmatch
