#pragma once

#include "document.h"

namespace cardmatch {

/// Offers each table as a sheet, the hidden ones last.
[[nodiscard]] Sheet sheetOfSpreadsheet(Document document, ListJob& job);

/// Joins the tables that have the same columns, and offers them and the text around them as sheets,
/// the one with the most pairs first. Headings with the text below them, and cells that each hold a
/// pair, are offered where they occur.
[[nodiscard]] Sheet sheetOfDocument(Document document, ListJob& job);

/// Whether some table has a row of two cells or more.
[[nodiscard]] bool hasTableOfPairs(const Document& document);

/// Empties a row's cells in hidden columns, and lists each such column as skipped, once.
void leaveOutHidden(Texts& cells, const std::set<int>& hiddenColumns, Sheet& sheet);

} // namespace cardmatch
