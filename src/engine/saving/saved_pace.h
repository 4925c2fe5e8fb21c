#pragma once

#include "pace.h"

#include <string>

namespace cardmatch {

/// The JSON object whose members the window's and the page's settings share: see
/// docs/reference/files.md.
[[nodiscard]] std::string paceText(const Pace& pace);

/// What is missing or makes no sense takes its usual value.
[[nodiscard]] Pace parsePace(std::string_view text);

} // namespace cardmatch
