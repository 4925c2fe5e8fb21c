#pragma once

#include "command.h"

#include <optional>

namespace cardmatch {

[[nodiscard]] Command themesCommand();

[[nodiscard]] QCommandLineOption themeOption();

/// What --theme makes of Preferences::theme, if it is given. Throws CommandError for a name that
/// no deck has.
[[nodiscard]] std::optional<QString> readTheme(const QCommandLineParser& parser);

} // namespace cardmatch
