#pragma once

#include "records.h"
#include "sheet.h"

namespace cardmatch {

enum class Quoting { Csv, None, Unknown };

/// Reads rows whose cells are set apart by one separator: CSV, TSV and Quizlet's exports.
void readTableText(RowCursor cursor, const QString& separator, Quoting quoting, Sheet& sheet);

/// The share of rows in which the separator is used as programs do, with no space after it.
[[nodiscard]] double tightShare(const QStringList& rows, const QString& separator);

} // namespace cardmatch
