#include "deck_deal.h"
#include "deck_options.h"
#include "draft_words.h"
#include "list_words.h"
#include "separators.h"
#include "subcommands.h"

namespace cardmatch {
namespace {

constexpr auto text = QString::fromStdString;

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
    for (const auto& [name, value] : {std::pair("separator", used.separator),
                                      {"row-separator", used.rowSeparator},
                                      {"encoding", used.encoding},
                                      {"sheet", used.sheet}}) {
        if (value) {
            json[name] = text(contains(name, "separator") ? separatorName(*value) : *value);
        }
    }
    return json;
}

QJsonObject readingAsJson(const NamedDeck& named) {
    const Reading& reading = named.found;
    QJsonArray pairs;
    QJsonArray pictures;
    QJsonArray sounds;
    for (const ReadPair& pair : reading.pairs) {
        const auto& [first, second] = pair.sides;
        pairs.append(QJsonArray::fromStringList(sourcesOf(pair)));
        pictures.append(QJsonArray{text(first.files.picture), text(second.files.picture)});
        sounds.append(QJsonArray{text(first.files.sound), text(second.files.sound)});
    }
    QJsonArray skipped;
    for (const Skip& skip : reading.notes.skipped) {
        skipped.append(QJsonObject{{"where", text(ListWords::place(skip.where))},
                                   {"reason", text(ListWords::reason(skip))}});
    }
    return {{"title", text(reading.title)},
            {"pairs", pairs},
            {"pictures", pictures},
            {"sounds", sounds},
            {"languages",
             QJsonArray{text(reading.voices[0].language), text(reading.voices[1].language)}},
            {"skipped", skipped},
            {"doubts", QJsonArray::fromStringList(named.doubts)},
            {"options", optionsAsJson(reading.notes.used)},
            {"sheets", jsonArrayOf(reading.notes.sheetNames, text)},
            {"largest_board", largestBoard(reading.deck())}};
}

/// The files that a side has besides what stands for it.
std::string filesBeside(const ReadSide& side) {
    Texts names{side.files.picture, side.files.sound};
    std::erase(names, side.source);
    return joined(names, ", ").empty() ? "-" : joined(names, ", ");
}

QStringList readingInLines(const NamedDeck& named) {
    const Reading& reading = named.found;
    QStringList lines;
    for (const auto& [sides, where, pair] : reading.pairs) {
        lines << text(ListWords::place(where) + ": " + sides[0].source + " | " + sides[1].source);
        if (const std::string files = filesBeside(sides[0]) + " | " + filesBeside(sides[1]);
            files != "- | -") {
            lines << "    with " + text(files);
        }
    }
    for (const Skip& skip : reading.notes.skipped) {
        lines << "Skipped " + text(ListWords::skip(skip));
    }
    const QJsonObject options = optionsAsJson(reading.notes.used);
    QStringList words;
    for (const QString& name : options.keys()) {
        words.append(QString("--%1 '%2'").arg(name, options[name].toString()));
    }
    if (!words.isEmpty()) {
        lines << "Read with " + words.join(' ');
    }
    for (const QString& doubt : named.doubts) {
        lines << "Unclear: " + doubt;
    }
    const QString total = QString("Pairs: %1. Skipped: %2. ")
                              .arg(QString::number(reading.pairs.size()),
                                   QString::number(reading.notes.skipped.size()));
    return lines << (total + text(DraftWords::whyUnplayable(reading.deck()))).trimmed();
}

void runCheck(const QCommandLineParser& parser, const Console& console) {
    const QString path = parser.positionalArguments().constFirst();
    const NamedDeck named = readDeck(path, parser, console);
    console.print(parser, readingAsJson(named), readingInLines(named));
    if (named.found.pairs.empty()) {
        const QString remedy =
            named.found.kind == Reading::Kind::WordList
                ? "Each row needs two sides; try --separator or --columns."
                : "Choose a word list, or a folder with pictures or sounds in it.";
        throw FileError(QString("no pair was found in '%1'. %2").arg(path, remedy));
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
