#pragma once

#include "game_clock.h"

#include <optional>
#include <string>

namespace cardmatch {

/// "2027-01-15T08:00:07.000Z"
[[nodiscard]] std::string isoText(Date date);

/// Nothing for any other form.
[[nodiscard]] std::optional<Date> parseIsoDate(const std::string& text);

} // namespace cardmatch
