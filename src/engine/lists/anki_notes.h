#pragma once

#include "sheet.h"

namespace cardmatch {

/// Adds a note of Anki's to a sheet, whose columns are already described, as Anki would show it.
///
/// A cloze note gives a pair for each gap. A field's first picture and first sound go with its
/// cell.
void addAnkiNote(const SheetRow& note, bool isHtml, Sheet& sheet);

[[nodiscard]] bool hasAnkiSound(std::string_view text);
[[nodiscard]] bool isOnlyAnkiSound(std::string_view field);
[[nodiscard]] bool hasCloze(std::string_view text);

} // namespace cardmatch
