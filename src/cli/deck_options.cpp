#include "deck_options.h"

#include "deck_import.h"
#include "list_words.h"
#include "offscreen_application.h"

namespace cardmatch {
namespace {

std::optional<std::string> valueIfSet(const QCommandLineParser& parser, const QString& option) {
    return parser.isSet(option) ? std::optional(parser.value(option).toStdString()) : std::nullopt;
}

ListColumns columnsFrom(const QString& value) {
    const QStringList numbers = value.split(',');
    const ListColumns columns{numbers.value(0).toInt(), numbers.value(1).toInt()};
    if (numbers.size() != 2 || columns.first < 1 || columns.second < 1) {
        throwWrongUsage(
            QString("--columns takes two column numbers, counted from 1, such as 1,3, not '%1'.")
                .arg(value));
    }
    return columns;
}

ImportOptions readImportOptions(const QCommandLineParser& parser) {
    ListOptions list{.separator = valueIfSet(parser, "separator"),
                     .rowSeparator = valueIfSet(parser, "row-separator"),
                     .encoding = valueIfSet(parser, "encoding"),
                     .sheet = valueIfSet(parser, "sheet")};
    if (parser.isSet("columns")) {
        list.columns = columnsFrom(parser.value("columns"));
    }
    if (const auto header = valueIfSet(parser, "header")) {
        if (header != "yes" && header != "no") {
            throwWrongUsage(
                QString("--header takes yes or no, not '%1'.").arg(parser.value("header")));
        }
        list.header = header == "yes";
    }
    return {.list = list, .captions = parser.isSet("captions")};
}

Import importPath(const QString& path, const ImportOptions& options) {
    const OffscreenApplication application;
    return *importDeck(QStringList{path}, options, DeckFolders::standard());
}

Import deckNamed(const QString& name, const Console& console) {
    DeckLibrary library = userLibrary(console);
    if (const std::optional<Deck> deck = library.find(name.toStdString())) {
        return {Reading::of(*deck), {}};
    }
    for (const DeckEntry& entry : library.list()) {
        if (entry.title.compare(name, Qt::CaseInsensitive) == 0) {
            if (const std::optional<Deck> deck = library.find(entry.id)) {
                return {Reading::of(*deck), {}};
            }
        }
    }
    throw FileError(QString("there is no file, folder or deck '%1'. Check the path, or run "
                            "'card-match decks' to list the decks.")
                        .arg(name));
}

QString withItsFlag(const Doubt& doubt) {
    using enum Doubt::Remedy;
    const QMap<Doubt::Remedy, QString> flags{
        {Columns, " (--columns)"},
        {Header, doubt.kind == Doubt::Kind::TakenForPair ? " (--header yes)" : " (--header no)"},
        {Separator, " (--separator)"},
        {Encoding, " (--encoding)"},
        {Sheet, " (--sheet)"}};
    return QString::fromStdString(ListWords::doubt(doubt)) + flags.value(doubt.remedy());
}

} // namespace

QList<QCommandLineOption> readingOptions() {
    return {{"columns", "The two columns of a word list to use, such as 1,3.", "A,B"},
            {"header", "Whether a word list starts with column names.", "yes|no"},
            {"separator", "What stands between the sides, such as tab or ' - '.", "S"},
            {"row-separator", "What stands between the rows. Normally a new line.", "S"},
            {"encoding", "A word list's encoding, such as windows-1250.", "NAME"},
            {"sheet", "The sheet of a workbook, or the table of a document, to use.", "NAME"},
            {"captions", "Pair a folder's pictures and sounds with their names."}};
}

DeckLibrary userLibrary(const Console& console) {
    return {DeckFolders::standard(),
            [&console](const StorageNotice& notice) { console.warn(notice.text()); }};
}

NamedDeck readDeck(const QString& pathOrName, const QCommandLineParser& parser,
                   const Console& console) {
    const ImportOptions options = readImportOptions(parser);
    NamedDeck named{.isInLibrary = !QFileInfo::exists(pathOrName)};
    named.found =
        named.isInLibrary ? deckNamed(pathOrName, console) : importPath(pathOrName, options);
    const Reading& reading = named.found;
    std::ranges::transform(reading.notes.doubts, std::back_inserter(named.doubts), withItsFlag);
    if (options.list != ListOptions() && reading.kind != Reading::Kind::WordList) {
        named.doubts.append("This is not a word list, so the options for lists have no effect.");
    } else if (options.list.sheet && reading.notes.sheetNames.empty()) {
        named.doubts.append("This list has no sheets, so --sheet has no effect.");
    }
    if (options.captions && reading.kind != Reading::Kind::Pictures) {
        named.doubts.append("This is not a folder of pictures, so --captions has no effect.");
    }
    return named;
}

void warnOfOmissions(const NamedDeck& named, const Console& console) {
    constexpr std::size_t mostTold = 3;
    const std::size_t told = std::min(named.found.notes.skipped.size(), mostTold);
    for (const Skip& skip : std::span(named.found.notes.skipped).first(told)) {
        console.warn("skipped " + QString::fromStdString(ListWords::skip(skip)));
    }
    if (told < named.found.notes.skipped.size()) {
        console.warn(QString("skipped %1 more, which 'card-match check' lists.")
                         .arg(named.found.notes.skipped.size() - told));
    }
    for (const QString& doubt : named.doubts) {
        console.warn(doubt);
    }
}

} // namespace cardmatch
