#pragma once

#include "command.h"
#include "play.h"

#include <functional>
#include <optional>

namespace cardmatch {

/// What the command line asks of the window.
struct WindowOptions {
    Setup setup;
    std::optional<Time> missTime;
    std::optional<QString> theme; ///< Replaces Preferences::theme for this run.
    bool continueLatest = false;
};

/// Shows the window, and returns when it is closed.
using WindowOpener = std::function<void(const WindowOptions&)>;

[[nodiscard]] Command windowCommand(const WindowOpener& openWindow);

} // namespace cardmatch
