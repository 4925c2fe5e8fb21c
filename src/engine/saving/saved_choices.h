#pragma once

#include "choices.h"
#include "stored_form.h"

#include <string_view>

namespace cardmatch {

/// One line: see docs/files.md.
[[nodiscard]] std::string choicesText(const Choices& choices);
[[nodiscard]] Parsed<Choices> parseChoices(std::string_view text);

} // namespace cardmatch
