#pragma once

#include <QString>

#include <optional>

namespace cardmatch {

/// The year from which a workbook counts its days.
enum class DateEpoch { Of1900, Of1904 };

/// The code of a format that workbooks give only by its number, if it is the same in all regions.
[[nodiscard]] std::optional<QString> builtInNumberFormat(int id);

/// A cell's number as a spreadsheet in English shows it, given a format code such as 000 or d-mmm.
/// Gives nothing for a code with parts that are not understood, such as conditions or eras.
[[nodiscard]] std::optional<QString> formatNumber(double number, const QString& code,
                                                  DateEpoch epoch);

/// As the format General shows it.
[[nodiscard]] QString generalNumber(double number);

} // namespace cardmatch
