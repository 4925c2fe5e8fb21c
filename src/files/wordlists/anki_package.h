#pragma once

#include "word_list.h"
#include "zip_file.h"

namespace cardmatch {

[[nodiscard]] bool isAnkiPackage(const ZipReader& archive);

/// Reads an .apkg or .colpkg file of any version. Notes with the same fields make a sheet, as do
/// all those with two sides. `read` gives the archive's entries, and afterwards the media by the
/// names that notes use.
[[nodiscard]] Sheet readAnkiPackage(const ZipReader& archive, MediaReader& read, ListJob& job);

} // namespace cardmatch
