#pragma once

#include "sheet.h"
#include "xml_reader.h"

namespace cardmatch {

/// Reads the content of an OpenDocument text or spreadsheet, from its root element. A cell's text
/// is stored as it was shown. Throws FileError and ListOptionError.
[[nodiscard]] Sheet readOpenDocument(XmlReader& xml, const QString& source,
                                     const ListOptions& options);

} // namespace cardmatch
