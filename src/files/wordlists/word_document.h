#pragma once

#include "document.h"
#include "office_package.h"

namespace cardmatch {

/// Reads the body of a .docx file, which is in `part`, with its tracked changes accepted.
/// Throws FileError.
[[nodiscard]] Document readWordDocument(OfficePackage& package, const QString& part);

} // namespace cardmatch
