#include "class_table.h"
#include "game_options.h"
#include "inputs.h"
#include "lesson_words.h"
#include "offscreen_application.h"
#include "people_store.h"
#include "result_files.h"
#include "round_store.h"
#include "settings_store.h"
#include "sides.h"
#include "subcommands.h"

#include <QDate>

#include <algorithm>

namespace cardmatch {
namespace {

LocalDay localToday() {
    return LocalDay(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
}

QJsonObject wordAsJson(const QStringList& sides, const WordProgress& word, LocalDay today) {
    return {{"sides", QJsonArray::fromStringList(sides)},
            {"right", word.right},
            {"wrong", word.wrong},
            {"state", QString::fromStdString(stateKey(word.stateOn(today)))}};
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

/// The homework that most pupils have handed in. The results of any other are skipped, unless it
/// `takesAll`.
const Homework* deliverCommonest(Inbox& inbox, ClassBook& book, bool takesAll) {
    const Texts ids = inbox.deliver(book, localToday());
    const auto most = std::ranges::max_element(
        book.homework, {}, [](const Homework& entry) { return entry.handIns.size(); });
    for (std::size_t index = 0; !takesAll && index < ids.size(); ++index) {
        if (const auto& [where, result] = inbox.results[index]; ids[index] != most->id) {
            inbox.skipped.push_back({where, "It is of another deck, “" + result.deck.title + "”."});
        }
    }
    return most == book.homework.end() || most->handIns.empty() ? nullptr : &*most;
}

QJsonObject tableAsJson(const ClassTable& table, const Homework& entry, const Inbox& inbox) {
    const auto inQt = QString::fromStdString;
    QJsonArray pupils;
    for (const auto& [pupil, name, progress] : table.pupils) {
        QJsonArray pairs;
        for (const ClassWord& word : table.words) {
            pairs.append(
                wordAsJson(toQStrings(word.sides), progress.of(word.identity), localToday()));
        }
        pupils.append(QJsonObject{
            {"name", inQt(name)}, {"known", entry.handIns.at(pupil->id).known}, {"pairs", pairs}});
    }
    QJsonArray skipped;
    for (const auto& [where, reason] : inbox.skipped) {
        skipped.append(QJsonObject{{"where", inQt(where)}, {"reason", inQt(reason)}});
    }
    return {{"title", inQt(entry.title)},
            {"words", entry.words},
            {"pupils", pupils},
            {"skipped", skipped}};
}

void printTable(const ClassTable& table, const Homework& entry, const Inbox& inbox,
                const Console& console) {
    for (const ClassWord& word : table.words) {
        console.printLine(wordLine(toQStrings(word.sides),
                                   QString("missed by %1").arg(word.missedBy), word.right,
                                   word.wrong));
    }
    for (const auto& [pupil, name, progress] : table.pupils) {
        const LessonSummary summary{.all = entry.words, .known = entry.handIns.at(pupil->id).known};
        console.printLine(QString::fromStdString(name + ": " + LessonWords::known(summary)));
    }
    for (const auto& [where, reason] : inbox.skipped) {
        console.printLine(QString::fromStdString(filled("Skipped %1: %2", {where, reason})));
    }
    console.printLine(
        QString("Pupils: %1. Skipped: %2.")
            .arg(QString::number(table.pupils.size()), QString::number(inbox.skipped.size())));
}

QStringList readResultPaths(const QCommandLineParser& parser) {
    QStringList paths;
    for (const QString& argument : parser.positionalArguments()) {
        if (paths.emplace_back(existingPath(argument)).isEmpty()) {
            throwWrongUsage(QString("there is no file or folder '%1'.").arg(argument));
        }
    }
    for (const QString option : {"output", "marks"}) {
        const QString file = parser.value(option);
        if (parser.isSet(option) && !file.endsWith(".csv", Qt::CaseInsensitive)) {
            throwWrongUsage(
                QString("results writes a table, so --%1 must end in .csv, unlike '%2'.")
                    .arg(option, file));
        }
        if (const QString harm = whyOutputHarms(file, paths); !harm.isEmpty()) {
            throwWrongUsage(harm);
        }
    }
    const auto pathOf = [&](auto option) {
        return QFileInfo(parser.value(option)).absoluteFilePath();
    };
    if (parser.isSet("marks") && parser.isSet("output") && pathOf("marks") == pathOf("output")) {
        throwWrongUsage("--marks and --output are two tables. Give each a file of its own.");
    }
    return paths;
}

void printResults(const QCommandLineParser& parser, const Console& console) {
    const OffscreenApplication application; // Without one, Qt finds no plugin to read mail.
    Inbox inbox = readResults(readResultPaths(parser));
    ClassBook book;
    const Homework* entry =
        deliverCommonest(inbox, book, parser.isSet("marks") && !inbox.books.empty());
    const Homework none;
    const ClassTable table = entry ? ClassTable::of(book, *entry) : ClassTable();
    if (entry != nullptr && parser.isSet("output")) {
        writeAtomically(parser.value("output"), table.csv(localToday()));
    }
    if (entry != nullptr && parser.isSet("marks")) {
        std::vector<const Pupil*> pupils;
        std::vector<const Homework*> homework;
        std::ranges::transform(book.pupils, std::back_inserter(pupils),
                               [](auto& each) { return &each; });
        std::ranges::transform(book.homework, std::back_inserter(homework),
                               [](auto& each) { return &each; });
        writeAtomically(parser.value("marks"), inbox.books.empty()
                                                   ? marksCsv(book, book.pupilsOf(*entry), {entry})
                                                   : marksCsv(book, pupils, homework));
    }
    if (parser.isSet(jsonOption())) {
        console.printJson(tableAsJson(table, entry ? *entry : none, inbox));
    } else {
        printTable(table, entry ? *entry : none, inbox, console);
    }
    if (!entry) {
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
            .details = "A FILE is a .cmresult file, a mail, a workbook or a zip archive with "
                       "results\nin it, a class book, or a folder.",
            .options = {{"output", "Also write the whole table to this .csv file.", "FILE"},
                        {"marks", "Also write a row for each pupil to this .csv file.", "FILE"},
                        jsonOption()},
            .operands = {"FILE"},
            .takesFiles = true,
            .run = printResults};
}

} // namespace cardmatch
