#pragma once

#include "sheet.h"

namespace cardmatch {

/// Adds Anki's notes to a sheet, whose columns are already described, as Anki would show them.
///
/// A cloze note gives a pair for each gap. A field's first picture and first sound go with its
/// cell.
void addAnkiNotes(const std::vector<SheetRow>& notes, bool html, Sheet& sheet);

[[nodiscard]] bool hasAnkiSound(QStringView text);
[[nodiscard]] bool isOnlyAnkiSound(const QString& field);
[[nodiscard]] bool hasCloze(QStringView text);

} // namespace cardmatch
