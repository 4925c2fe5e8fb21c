#pragma once

#include "sheet.h"

#include <functional>

namespace cardmatch {

inline constexpr std::size_t mostSheets = 1000;

/// One of the lists in a file: a workbook's sheet, a document's table or a type of Anki's notes.
struct SheetOffer {
    QString name;
    std::function<Sheet()> read;
};

/// Reads the sheet that the options name, or else the first that has pairs, and lists the others as
/// skipped. Throws FileError and ListOptionError.
[[nodiscard]] Sheet chooseSheet(const std::vector<SheetOffer>& offers, const QString& source,
                                const ListOptions& options);

} // namespace cardmatch
