#include "game_options.h"
#include "offscreen_application.h"
#include "print_job.h"
#include "record.h"
#include "subcommands.h"

namespace cardmatch {
namespace {

QString readOutput(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    if (path.isEmpty()) {
        throwWrongUsage("print needs a file to write. Give --output FILE.pdf.");
    }
    if (QFile file(path); openPlainFile(file) && file.size() > 0 && file.read(5) != "%PDF-") {
        throwWrongUsage("--output would overwrite a file that is not a PDF. Name another.");
    }
    return path;
}

PrintedBacks readBacks(const QCommandLineParser& parser) {
    if (parser.isSet("light-backs")) {
        return PrintedBacks::Light;
    }
    return parser.isSet("backs") || parser.isSet("different-backs") ? PrintedBacks::Full
                                                                    : PrintedBacks::None;
}

PrintJob cardsToPrint(const ChosenGame& game, const QCommandLineParser& parser) {
    const QString staging = game.deck ? game.deck->found.staging.path() : QString();
    PrintedLook look{.mediaFolders = DeckFolders::standard().mediaFolders(staging),
                     .backsDiffer = parser.isSet("different-backs")};
    if (parser.isSet("large-index")) {
        if (game.deck) {
            throwWrongUsage("--large-index is for playing cards. Leave it out with --deck.");
        }
        look.style = BuiltInArt::Style::LargeIndex;
    }
    if (game.setup.pairs) {
        return PrintJob::of(Record::dealt(game.setup).cards(), look);
    }
    if (const int pairs = game.setup.source.allPairs(); pairs > mostPrintedPairs) {
        throwWrongUsage(QString("the deck has %1 pairs, and at most %2 are printed at once. Give "
                                "--pairs N for a sample, or split the deck.")
                            .arg(QString::number(pairs), QString::number(mostPrintedPairs)));
    }
    return PrintJob::of(game.setup.source.whole(), look);
}

void printCards(const QCommandLineParser& parser, const Console& console) {
    const QString output = readOutput(parser);
    requireInputsSafe(parser, parser.values("deck"));
    const auto paper = parser.isSet("paper") ? std::array{QPageSize::A4, QPageSize::Letter}.at(
                                                   readOneOf(parser, "paper", {"a4", "letter"}))
                                             : usualPaper();
    using enum PrintedSize;
    const PrintedSize size = std::array{Small, Medium, Large}.at(
        readOneOf(parser, "size", {"small", "medium", "large"}));
    const OffscreenApplication application;
    const ChosenGame game = readGame(parser, console);
    PrintJob job = cardsToPrint(game, parser);
    job.title = QString::fromStdString(game.setup.board().label());
    job.paper = paper;
    job.size = size;
    job.backs = readBacks(parser);
    writePdf(job, output);
    if (job.losesSound) {
        console.warn("paper has no sound: a card that is only a sound shows its label.");
    }

    const int sheets = job.sheets();
    QStringList lines{QString("Wrote %1: %2 cards on %3 %4 of %5.")
                          .arg(output, QString::number(job.cards()), QString::number(sheets),
                               sheets == 1 ? "sheet" : "sheets", QPageSize::key(paper))};
    if (job.backs != PrintedBacks::None) {
        lines << "Print on both sides at actual size, and flip on the long edge.";
    }
    const QJsonObject json{{"output", output},
                           {"cards", job.cards()},
                           {"sheets", sheets},
                           {"pages", job.pages()},
                           {"paper", QPageSize::key(paper).toLower()}};
    console.print(parser, json, lines);
}

} // namespace

Command printCommand() {
    const QList<QCommandLineOption> own{
        {"output", "The PDF file to write.", "FILE"},
        {"paper", "The paper. Without it, that of your locale.", "a4|letter"},
        {"size", "small, medium (the default) or large: 45, 55 or 80 mm wide.", "NAME", "medium"},
        {"backs", "Follow each page with its backs, for printing on both sides."},
        {"different-backs", "Like --backs, with another back for a deck's second sides."},
        {"light-backs", "Like --backs, with thin lines on white to spare ink."},
        {"large-index", "Playing cards with huge ranks, in four colors."},
        jsonOption()};
    return {.name = "print",
            .summary = "Write a PDF of cards to cut out.",
            .details = QString("Without --pairs it holds the whole deck, of up to %1 pairs.")
                           .arg(mostPrintedPairs),
            .options = gameOptions() + own,
            .run = printCards};
}

} // namespace cardmatch
