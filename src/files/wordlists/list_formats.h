#pragma once

#include "sheet.h"

// Tells the formats apart, and hands each to its reader. The options' separators are no longer
// names. Every function throws FileError and ListOptionError.

namespace cardmatch {

/// For a zip archive.
[[nodiscard]] Sheet readListArchive(const QString& path, const QString& name,
                                    const ListOptions& options);

/// For the content of any other file.
[[nodiscard]] Sheet readListBytes(QByteArray bytes, const QString& name,
                                  const ListOptions& options);

/// For what the clipboard offers. `html` may be empty.
[[nodiscard]] Sheet readListClipboard(const QString& text, const QString& html, const QString& name,
                                      const ListOptions& options);

} // namespace cardmatch
