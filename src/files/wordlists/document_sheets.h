#pragma once

#include "document.h"
#include "sheet.h"

namespace cardmatch {

/// Offers each table as a sheet, the hidden ones last.
[[nodiscard]] Sheet sheetOfSpreadsheet(const Document& document, const QString& source,
                                       const ListOptions& options);

/// Joins the tables that have the same columns, and offers them and the text around them as
/// sheets, the one with the most pairs first. Headings
/// with the text below them, and cells that each hold a pair, are offered where they occur.
[[nodiscard]] Sheet sheetOfDocument(const Document& document, const QString& source,
                                    const ListOptions& options);

/// Whether some table has a row of two cells or more.
[[nodiscard]] bool hasTableOfPairs(const Document& document);

} // namespace cardmatch
