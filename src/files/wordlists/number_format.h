#pragma once

#include <QString>

namespace cardmatch {

/// The year from which a workbook counts its days.
enum class DateEpoch { Of1900, Of1904 };

/// The code of a format that workbooks give only by its number. Empty means General.
[[nodiscard]] QString builtInNumberFormat(int id);

/// A cell's number as a spreadsheet in English shows it, given a format code such as 000 or d-mmm.
[[nodiscard]] QString formatNumber(double number, const QString& code, DateEpoch epoch);

} // namespace cardmatch
