#include "game_options.h"
#include "lesson_words.h"
#include "people_store.h"
#include "result_files.h"
#include "round_store.h"
#include "settings_store.h"
#include "subcommands.h"

#include <QDate>

#include <algorithm>

namespace cardmatch {
namespace {

LocalDay localToday() {
    return LocalDay(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
}

QStringList sidesOf(const Pair& pair) {
    return sourcesOf(Reading::of({.pairs = {pair}}).pairs.front());
}

QJsonObject wordAsJson(const QStringList& sides, const WordProgress& word, LocalDay today) {
    return {{"sides", QJsonArray::fromStringList(sides)},
            {"right", word.right},
            {"wrong", word.wrong},
            {"state", stateKey(word.stateOn(today))}};
}

QString wordLine(const QStringList& sides, const QString& state, int right, int wrong) {
    return QString("%1: %2 (%3 right, %4 wrong)")
        .arg(sides.join(" | "), state, QString::number(right), QString::number(wrong));
}

/// Of the person with this name, or without one of whoever was last chosen.
Progress storedProgress(const QString& name, const Console& console) {
    const Notify warn = [&console](const StorageNotice& notice) { console.warn(notice.text()); };
    const Folders folders = Folders::standard();
    const std::vector<Person> people = PeopleStore(folders, warn).load(Repair::Later);
    const QString last = SettingsStore(folders.config, warn).load(Repair::Later).person;
    const auto found = std::ranges::find_if(people, [&](const Person& person) {
        return name.isEmpty() ? person.id == last : person.isCalled(name);
    });
    if (found == people.end() && !name.isEmpty()) {
        console.warn(QString("nobody called '%1' has played here yet.").arg(name));
        return Progress();
    }
    const Person& person = found == people.end() ? people.front() : *found;
    return Progress(RoundStore(folders.of(person).data, warn, folders.fallbacks).load());
}

void printProgress(const QCommandLineParser& parser, const Console& console) {
    if (!parser.isSet("deck")) {
        throwWrongUsage("progress needs a deck. Give --deck PATH, or the name of a kept deck.");
    }
    const QString name = readPlayer(parser);
    const NamedDeck named = readDeck(parser.value("deck"), parser, console);
    warnOfOmissions(named, console);
    const SharedDeck deck(named.found.deck());
    requireLearnable(deck);
    const Lesson lesson(deck, storedProgress(name, console));
    const LocalDay today = localToday();
    const LessonSummary summary = lesson.summary(today);
    const auto sides = [&](std::size_t index) { return sourcesOf(named.found.pairs[index]); };
    if (parser.isSet(jsonOption())) {
        QJsonArray pairs;
        for (std::size_t index = 0; index < named.found.pairs.size(); ++index) {
            pairs.append(wordAsJson(sides(index), lesson.word(index), today));
        }
        console.printJson({{"pairs", pairs},
                           {"words", summary.all},
                           {"known", summary.known},
                           {"to_repeat", summary.toRepeat},
                           {"new_today", summary.newToday}});
        return;
    }
    for (const std::size_t index : lesson.words()) {
        const WordProgress& word = lesson.word(index);
        console.printLine(wordLine(sides(index),
                                   QString::fromStdString(LessonWords::state(word, today)),
                                   word.right, word.wrong));
    }
    console.printLine(QString::fromStdString(
        joined({LessonWords::known(summary), LessonWords::today(summary, today)}, ". ")));
}

QJsonObject reportAsJson(const ClassReport& report, LocalDay today) {
    const ClassTable& table = report.table;
    QJsonArray pupils;
    for (const Pupil& pupil : table.pupils) {
        QJsonArray pairs;
        for (const ClassWord& word : table.words) {
            pairs.append(wordAsJson(sidesOf(word.pair), pupil.progress.of(word.identity), today));
        }
        pupils.append(QJsonObject{{"name", QString::fromStdString(pupil.name)},
                                  {"known", table.knownBy(pupil)},
                                  {"pairs", pairs}});
    }
    QJsonArray skipped;
    for (const auto& [where, reason] : report.skipped) {
        skipped.append(QJsonObject{{"where", where}, {"reason", reason}});
    }
    return {
        {"title", QString::fromStdString(table.title)}, {"pupils", pupils}, {"skipped", skipped}};
}

void printReport(const ClassReport& report, const Console& console) {
    const ClassTable& table = report.table;
    for (const ClassWord& word : table.words) {
        console.printLine(wordLine(sidesOf(word.pair), QString("missed by %1").arg(word.missedBy),
                                   word.right, word.wrong));
    }
    for (const Pupil& pupil : table.pupils) {
        const std::string known = LessonWords::known(
            {.all = static_cast<int>(table.words.size()), .known = table.knownBy(pupil)});
        console.printLine(QString::fromStdString(joined({pupil.name, known}, ": ")));
    }
    for (const auto& [where, reason] : report.skipped) {
        console.printLine(QString("Skipped %1: %2").arg(where, reason));
    }
    console.printLine(
        QString("Pupils: %1. Skipped: %2.")
            .arg(QString::number(table.pupils.size()), QString::number(report.skipped.size())));
}

void printResults(const QCommandLineParser& parser, const Console& console) {
    const QString output = parser.value("output");
    if (parser.isSet("output") && !output.endsWith(".csv", Qt::CaseInsensitive)) {
        throwWrongUsage(
            QString("results writes a table, so --output must end in .csv, unlike '%1'.")
                .arg(output));
    }
    ResultFiles files;
    for (const QString& argument : parser.positionalArguments()) {
        const QString path = existingPath(argument);
        if (path.isEmpty()) {
            throwWrongUsage(QString("there is no file or folder '%1'.").arg(argument));
        }
        requireInputsSafe(parser, {path});
        files.read({path});
    }
    const ClassReport report = ClassReport::of(files);
    const LocalDay today = localToday();
    const bool hasPupils = !report.table.pupils.empty();
    if (hasPupils && !output.isEmpty()) {
        writeAtomically(output, report.csv(today));
    }
    if (parser.isSet(jsonOption())) {
        console.printJson(reportAsJson(report, today));
    } else {
        printReport(report, console);
    }
    if (!hasPupils) {
        throw FileError("no result could be read. Give the .cmresult files that Hand In makes.");
    }
}

} // namespace

Command progressCommand() {
    return {.name = "progress",
            .summary = "Show how much of a deck a person has learned.",
            .options =
                QList<QCommandLineOption>{
                    {"deck", "A word list, a folder, a deck file, or a kept deck's name.", "PATH"},
                    {"player", "Whose progress. Normally that of who was last chosen.", "NAME"}}
                << readingOptions() << jsonOption(),
            .run = printProgress};
}

Command resultsCommand() {
    return {.name = "results",
            .summary = "Show which pupils know which words, from their homework.",
            .details = "A FILE is a .cmresult file, a message with results in it, or a folder.",
            .options = {{"output", "Also write the whole table to this .csv file.", "FILE"},
                        jsonOption()},
            .operands = {"FILE"},
            .takesFiles = true,
            .run = printResults};
}

} // namespace cardmatch
