#include "deck_deal.h"
#include "deck_options.h"
#include "subcommands.h"

#include <QJsonArray>

namespace cardmatch {
namespace {

/// By the name of the option, the value that gives this reading.
QJsonObject optionsAsJson(const ListOptions& used) {
    QJsonObject json;
    if (used.columns) {
        json["columns"] = QString("%1,%2").arg(QString::number(used.columns->first),
                                               QString::number(used.columns->second));
    }
    if (used.header) {
        json["header"] = *used.header ? "yes" : "no";
    }
    if (used.separator) {
        json["separator"] = separatorName(*used.separator);
    }
    if (used.rowSeparator) {
        json["row-separator"] = separatorName(*used.rowSeparator);
    }
    if (used.encoding) {
        json["encoding"] = *used.encoding;
    }
    if (used.sheet) {
        json["sheet"] = *used.sheet;
    }
    return json;
}

QJsonObject draftAsJson(const Draft& draft) {
    QJsonArray pairs;
    QJsonArray pictures;
    QJsonArray sounds;
    for (const DraftPair& pair : draft.pairs) {
        pairs.append(QJsonArray{pair.firstSource, pair.secondSource});
        pictures.append(QJsonArray{pair.firstFiles.picture, pair.secondFiles.picture});
        sounds.append(QJsonArray{pair.firstFiles.sound, pair.secondFiles.sound});
    }
    QJsonArray skipped;
    for (const Skipped& item : draft.skipped) {
        skipped.append(QJsonObject{{"where", item.where}, {"reason", item.reason}});
    }
    return {{"title", draft.title},
            {"pairs", pairs},
            {"pictures", pictures},
            {"sounds", sounds},
            {"skipped", skipped},
            {"doubts", QJsonArray::fromStringList(draft.doubts)},
            {"options", optionsAsJson(draft.used)},
            {"sheets", QJsonArray::fromStringList(draft.sheetNames)},
            {"largest_board", largestBoard(draft.deck())}};
}

/// The files that a side has besides what stands for it.
QString filesBeside(const QString& source, const SideFiles& files) {
    QStringList names{files.picture, files.sound};
    names.removeAll(source);
    names.removeAll(QString());
    return names.join(", ");
}

void printDraft(const Draft& draft, const Console& console) {
    const auto print = [&](const QString& line) { console.printLine(printable(line)); };
    for (const DraftPair& pair : draft.pairs) {
        print(QString("%1: %2 | %3").arg(pair.where, pair.firstSource, pair.secondSource));
        const QString first = filesBeside(pair.firstSource, pair.firstFiles);
        const QString second = filesBeside(pair.secondSource, pair.secondFiles);
        if (!first.isEmpty() || !second.isEmpty()) {
            print(QString("    with %1 | %2")
                      .arg(first.isEmpty() ? "-" : first, second.isEmpty() ? "-" : second));
        }
    }
    for (const Skipped& item : draft.skipped) {
        print(QString("Skipped %1: %2").arg(item.where, item.reason));
    }
    const QJsonObject options = optionsAsJson(draft.used);
    QStringList words;
    for (const QString& name : options.keys()) {
        words.append(QString("--%1 '%2'").arg(name, options[name].toString()));
    }
    if (!words.isEmpty()) {
        print("Read with " + words.join(' '));
    }
    for (const QString& doubt : draft.doubts) {
        print("Unclear: " + doubt);
    }
    print(QString("Pairs: %1. Skipped: %2. %3")
              .arg(QString::number(draft.pairs.size()), QString::number(draft.skipped.size()),
                   draft.whyUnplayable())
              .trimmed());
}

void runCheck(const QCommandLineParser& parser, const Console& console) {
    const QString path = parser.positionalArguments().constFirst();
    const Draft draft = readDeck(path, parser, console).draft;
    if (parser.isSet(jsonOption())) {
        console.printJson(draftAsJson(draft));
    } else {
        printDraft(draft, console);
    }
    if (draft.pairs.empty()) {
        const QString remedy =
            draft.kind == Draft::Kind::WordList
                ? "Each row needs two sides; try --separator or --columns."
                : "Choose a word list, or a folder with pictures or sounds in it.";
        throw CommandError(ExitStatus::Failed,
                           QString("no pair was found in '%1'. %2").arg(path, remedy));
    }
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = "Show the pairs in a word list, a folder or a deck file.",
            .details = "It also lists what was skipped and why. Nothing is stored.",
            .options = readingOptions() << jsonOption(),
            .operands = {"PATH"},
            .run = runCheck};
}

} // namespace cardmatch
