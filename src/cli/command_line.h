#pragma once

#include "window_options.h"

namespace cardmatch {

/// Runs the program with these arguments, which do not include its own name. Only `openWindow`
/// needs a display; it is called if the arguments are right and name no subcommand.
[[nodiscard]] ExitStatus runCommandLine(QStringList arguments, const Console& console,
                                        const WindowOpener& openWindow);

} // namespace cardmatch
