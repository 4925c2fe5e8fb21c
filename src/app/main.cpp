#include "application.h"
#include "command_line.h"
#include "game_sounds.h"
#include "languages.h"
#include "main_window.h"
#include "storage.h"

#include <unistd.h> // Neither Qt nor the standard library has isatty().

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace {

using namespace cardmatch;

void runWindow(const WindowOptions& options, char** argv) {
    int argc = 1; // The options are ours: Qt is shown only the program's name.
    const auto application = startApplication(argc, argv);

    // First, since the name after --player may be the first person's, which is translated.
    const Folders folders = Folders::standard();
    const LanguageScope language(
        SettingsStore(folders.config, passOver).load(Repair::Later).preferences.language);
    const bool goesOn = options.continueLatest || options.learns || options.isSimple;
    Storage storage(folders, options.player,
                    goesOn ? Storage::Opening::AsLeft : Storage::Opening::WithNames);
    Preferences preferences = storage.settings().preferences;
    if (options.missTime) {
        preferences.pace.missTime = *options.missTime;
        if (preferences.pace.missEnd == MissEnd::Pick) {
            preferences.pace.missEnd = MissEnd::TimerOrPick;
        }
    }
    preferences.pace.scanStep = options.scanStep.value_or(preferences.pace.scanStep);
    preferences.pace.hasTwoSwitches =
        options.hasTwoSwitches || (preferences.pace.hasTwoSwitches && !options.scanStep);
    preferences.isSimple = preferences.isSimple || options.isSimple;
    preferences.theme = options.theme.value_or(preferences.theme);
    SoundPlayer player(OutputOpeners::plugins());
    MainWindow window(options.setup, preferences, storage);
    playEffects(window.driver(), window.preferences(), player);
    window.takeUpUnfinished(options.continueLatest);
    if (options.dealsAsLastTime) {
        window.dealAsLastTime();
    }
    if (options.found) {
        window.adoptImport(*options.found, options.foundPath);
    }
    if (options.learns) {
        window.learn();
    }
    window.show();
    if (!options.files.isEmpty()) {
        window.openFiles(options.files);
    }
    runAndTidy(*window.windowHandle());
    if (!player.finish()) {
        // Qt's static destructors hang or abort while a sound server does not answer.
        std::atexit([] { std::_Exit(EXIT_SUCCESS); });
    }
}

} // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit should fail a write, not end the program.
    QCoreApplication::setApplicationName("card-match");
    QCoreApplication::setApplicationVersion(CARD_MATCH_VERSION);
    QStringList arguments;
    for (const char* argument : std::span(argv, argc).subspan(1)) {
        arguments.append(QString::fromLocal8Bit(argument));
    }
    const auto openWindow = [argv](const WindowOptions& options) { runWindow(options, argv); };
    const Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
    return static_cast<int>(runCommandLine(arguments, console, openWindow));
}
