#include "deck_options.h"
#include "offscreen_application.h"
#include "subcommands.h"
#include "theme_report.h"

namespace cardmatch {
namespace {

QJsonObject themeAsJson(const Theme& theme, const ThemeReport& report) {
    QJsonObject object{{"name", theme.name},
                       {"title", theme.title},
                       {"path", theme.path},
                       {"usable", report.isUsable()}};
    if (report.isUsable()) {
        object.insert("fits_color_game", report.isRedAndBlack);
    } else {
        object.insert("reason", report.reason());
    }
    return object;
}

QString themeInWords(const Theme& theme, const ThemeReport& report) {
    if (!report.isUsable()) {
        return theme.title + " cannot be used. " + report.reason();
    }
    if (theme.isBuiltIn()) {
        return theme.title + " (built in)";
    }
    return report.isRedAndBlack ? theme.title : theme.title + " (not for the color game)";
}

void printThemes(const QCommandLineParser& parser, const Console& console) {
    const OffscreenApplication application;
    const QList<Theme> themes = allThemes();
    std::vector<ThemeReport> reports(themes.size());
    qsizetype width = 0;
    QThreadPool pool; // Not the global one, which Qt needs free to scale images.
    for (qsizetype index = 0; index < themes.size(); ++index) {
        pool.start([&, index] { reports[index] = reportOn(themes[index]); });
        width = std::max(width, themes[index].name.size());
    }
    pool.waitForDone();
    QJsonArray objects;
    QStringList lines;
    for (const Theme& theme : themes) {
        const ThemeReport& report = reports[lines.size()];
        objects << themeAsJson(theme, report);
        lines << theme.name.leftJustified(width) + "  " + themeInWords(theme, report);
    }
    console.print(parser, {{"themes", objects}}, lines);
}

void printDecks(const QCommandLineParser& parser, const Console& console) {
    const std::vector<DeckEntry> entries = userLibrary(console).list();
    qsizetype width = 0;
    for (const DeckEntry& entry : entries) {
        width = std::max<qsizetype>(width, std::ssize(entry.id));
    }
    QJsonArray objects;
    QStringList lines;
    for (const auto& [deckId, title, pairs, shipped, cover] : entries) {
        const QString id = QString::fromStdString(deckId);
        objects << QJsonObject{
            {"id", id}, {"title", title}, {"pairs", pairs}, {"shipped", shipped}};
        lines << QString("%1  %2 (%3 %4%5)")
                     .arg(id.leftJustified(width), title, QString::number(pairs),
                          pairs == 1 ? "pair" : "pairs", shipped ? ", built in" : "");
    }
    console.print(parser, {{"decks", objects}}, lines);
}

} // namespace

Command themesCommand() {
    return {.name = "themes",
            .summary = "List the card themes, and say which cannot be drawn.",
            .options = {jsonOption()},
            .run = printThemes};
}

Command decksCommand() {
    return {.name = "decks",
            .summary = "List your own and the built-in decks of pairs, for --deck.",
            .options = {jsonOption()},
            .run = printDecks};
}

} // namespace cardmatch
