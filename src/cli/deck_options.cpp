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
    if (parser.isSet("header")) {
        list.header = readOneOf(parser, "header", {"yes", "no"}) == 0;
    }
    return {.list = list, .captions = parser.isSet("captions")};
}

Deck deckNamed(const QString& name, const Console& console) {
    DeckLibrary library = userLibrary(console);
    std::optional<Deck> deck = library.find(name.toStdString());
    for (const DeckEntry& entry : deck ? std::vector<DeckEntry>() : library.list()) {
        if (!deck && entry.title.compare(name, Qt::CaseInsensitive) == 0) {
            deck = library.find(entry.id);
        }
    }
    if (deck) {
        return std::move(*deck);
    }
    throw FileError(QString("there is no file, folder or deck '%1'. Check the path, or run "
                            "'card-match decks' to list the decks.")
                        .arg(name));
}

QString withItsFlag(const Doubt& doubt) {
    using enum Doubt::Remedy;
    const QMap<Doubt::Remedy, QString> flags{
        {Columns, " (--columns)"},
        {Header, doubt.kind == Doubt::takenForPair ? " (--header yes)" : " (--header no)"},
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
    if (named.isInLibrary) {
        named.found = {Reading::of(deckNamed(pathOrName, console))};
    } else {
        const OffscreenApplication application;
        named.found = *importDeck(QStringList{pathOrName}, options, DeckFolders::standard());
    }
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
    const auto& skipped = named.found.notes.skipped;
    const std::size_t told = std::min<std::size_t>(skipped.size(), 3);
    for (const Skip& skip : std::span(skipped).first(told)) {
        console.warn("skipped " + QString::fromStdString(ListWords::skip(skip)));
    }
    if (const std::size_t more = skipped.size() - told; more > 0) {
        console.warn(QString("skipped %1 more, which 'card-match check' lists.").arg(more));
    }
    for (const QString& doubt : named.doubts) {
        console.warn(doubt);
    }
}

} // namespace cardmatch
