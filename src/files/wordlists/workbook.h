#pragma once

#include "office_package.h"
#include "sheet.h"

namespace cardmatch {

/// Reads one sheet of an .xlsx file, whose list of sheets is in `part`. Hidden sheets come last.
/// Throws FileError and ListOptionError.
[[nodiscard]] Sheet readWorkbook(OfficePackage& package, const QString& part,
                                 const ListOptions& options);

} // namespace cardmatch
