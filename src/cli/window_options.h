#pragma once

#include "command.h"
#include "play.h"
#include "staging.h"

namespace cardmatch {

/// What the command line asks of the window.
struct WindowOptions {
    Setup setup;
    std::optional<Time> missTime;
    std::optional<Time> scanStep;
    bool hasTwoSwitches = false;
    bool isSimple = false;
    std::optional<QString> theme; ///< Replaces Preferences::theme for this run.
    bool learns = false;
    bool continueLatest = false;
    bool dealsAsLastTime = false; ///< In place of `setup`.
    QString player;               ///< Empty for whoever was last chosen.
    QStringList files;            ///< To take as if they were dropped on the window.

    /// What --deck read, unless it named a deck of the library. The window may offer to keep it.
    std::optional<Import> found;
    QString foundPath;
};

/// Shows the window, and returns when it is closed.
using WindowOpener = std::function<void(const WindowOptions&)>;

[[nodiscard]] Command windowCommand(const WindowOpener& openWindow);

} // namespace cardmatch
