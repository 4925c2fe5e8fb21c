#pragma once

#include "sheet.h"
#include "xml_reader.h"

namespace cardmatch {

/// Reads the vocabulary of Parley and KWordQuiz, in version 1 or 2, from its root element. Each
/// language is a column. Throws FileError.
[[nodiscard]] Sheet readKvtml(XmlReader& xml, const QString& source);

} // namespace cardmatch
