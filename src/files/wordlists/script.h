#pragma once

#include <QString>

namespace cardmatch {

/// Where text stands on its line.
enum class Script { Normal, Raised, Lowered };

/// Plain text that keeps the meaning: "²" for a raised 2, and "^(2π)" where Unicode has no such
/// characters.
[[nodiscard]] QString inScript(const QString& text, Script script);

} // namespace cardmatch
