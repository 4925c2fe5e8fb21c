#pragma once

#include "sheet.h"
#include "zip_file.h"

#include <memory>

namespace cardmatch {

[[nodiscard]] bool isAnkiPackage(const ZipReader& archive);

/// Reads an .apkg or .colpkg file of any version. Notes with the same fields make a sheet, as do
/// all those with two sides. Throws FileError and ListOptionError.
[[nodiscard]] Sheet readAnkiPackage(const std::shared_ptr<ZipReader>& archive,
                                    const QString& source, const ListOptions& options);

} // namespace cardmatch
