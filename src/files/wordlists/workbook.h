#pragma once

#include "sheet.h"

namespace cardmatch {

/// Reads the first sheet of an .xlsx file that has two columns, and lists the others as skipped.
/// Throws FileError.
[[nodiscard]] Sheet readWorkbook(const QString& path);

} // namespace cardmatch
