#include "window_options.h"

#include "game_options.h"
#include "themes_command.h"

namespace cardmatch {
namespace {

std::optional<Time> readMissTime(const QCommandLineParser& parser) {
    if (!parser.isSet("delay")) {
        return std::nullopt;
    }
    using Seconds = std::chrono::duration<double>;
    bool isNumber = false;
    const double seconds = parser.value("delay").toDouble(&isNumber);
    const double longest = Seconds(Pace::longestWait).count();
    if (isNumber && seconds >= 0 && seconds <= longest) {
        return std::chrono::round<Time>(Seconds(seconds));
    }
    throwWrongUsage(QString("--delay takes seconds from 0 to %1, such as 1.5, not '%2'.")
                        .arg(QString::number(longest), parser.value("delay")));
}

} // namespace

Command windowCommand(const WindowOpener& openWindow) {
    return {.summary = "Play Concentration: turn two cards at a time, and find all the pairs.",
            .options = gameOptions()
                       << QCommandLineOption("delay", "How long a miss stays up. Normally 3.",
                                             "SECONDS")
                       << themeOption(),
            .run = [openWindow](const QCommandLineParser& parser, const Console&) {
                openWindow({.setup = readSetup(parser),
                            .missTime = readMissTime(parser),
                            .theme = readTheme(parser)});
            }};
}

} // namespace cardmatch
