#pragma once

#include "command.h"
#include "game_clock.h"
#include "page_files.h"

namespace cardmatch {

// Each is in the file of its name.

[[nodiscard]] Command checkCommand();
[[nodiscard]] Command dealCommand();
[[nodiscard]] Command printCommand();
[[nodiscard]] Command reviewCommand();
[[nodiscard]] Command shareCommand(const QString& pageFolder = builtInPageFolder);
[[nodiscard]] Command solveCommand();

// These two are in list_commands.cpp.
[[nodiscard]] Command decksCommand();
[[nodiscard]] Command themesCommand();

// These two are in learning_commands.cpp.
[[nodiscard]] Command progressCommand();
[[nodiscard]] Command resultsCommand();

/// The clock decides only when progress is shown.
[[nodiscard]] Command simulateCommand(Clock clock = steadyTime);

} // namespace cardmatch
