#pragma once

#include "document.h"

namespace cardmatch {

/// Reads GitHub's dialect. Throws FileError.
[[nodiscard]] Document readMarkdown(const QString& text, const QString& source);

/// Whether the text has the ruled line under a table's header, which nothing but Markdown has.
[[nodiscard]] bool hasMarkdownTable(const QString& text);

} // namespace cardmatch
