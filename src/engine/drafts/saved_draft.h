#pragma once

#include "draft.h"
#include "stored_form.h"

namespace cardmatch {

/// One line of JSON: see docs/reference/files.md. It has the rows and the deck that they would
/// replace, but no steps to undo, and nothing of how a list was read.
[[nodiscard]] std::string draftText(const Draft& draft);
[[nodiscard]] Parsed<Draft> parseDraft(std::string_view text);

/// The names of all the pictures and sounds that its text names.
[[nodiscard]] Texts mediaOf(const Draft& draft);

} // namespace cardmatch
