#pragma once

#include "file_error.h"

// The errors that several readers share. `source` names the list.

namespace cardmatch {

[[nodiscard]] FileError tooLargeError(const QString& source);
[[nodiscard]] FileError tooManyRowsError(const QString& source);

/// For a document past the limits on what it unpacks to, its nesting or its number of parts.
[[nodiscard]] FileError tooComplexError(const QString& source);

[[nodiscard]] FileError damagedError(const QString& source);
[[nodiscard]] FileError unreadableDocumentError(const QString& source);
[[nodiscard]] FileError unreadableSpreadsheetError(const QString& source);
[[nodiscard]] FileError missingPackageError(const QString& package);

} // namespace cardmatch
