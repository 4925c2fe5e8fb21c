#pragma once

#include "game_clock.h"

#include <optional>
#include <string>
#include <vector>

namespace cardmatch {

/// What was made of the text of one stored object.
template <typename Value>
struct Parsed {
    std::optional<Value> value; ///< Nothing if it is damaged or newer.
    bool isNewer = false;       ///< A later release wrote it, in a format of its own.
};

/// "2027-01-15T08:00:07.000Z"
[[nodiscard]] std::string isoText(Date date);

/// "2027-01-15"
[[nodiscard]] std::string isoDay(std::chrono::sys_days day);

/// Nothing for any other form.
[[nodiscard]] std::optional<Date> parseIsoDate(const std::string& text);
[[nodiscard]] std::optional<std::chrono::sys_days> parseIsoDay(const std::string& text);

/// A row of RFC 4180, whose cells a spreadsheet reads as text and never as formulas.
[[nodiscard]] std::string csvLine(const std::vector<std::string>& cells);

} // namespace cardmatch
