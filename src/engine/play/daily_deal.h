#pragma once

#include "setup.h"

#include <chrono>

namespace cardmatch {

/// A date where the player is.
using Day = std::chrono::year_month_day;

/// The same for everyone: all of Classic, alone, with the date as its number, such as 20270131.
[[nodiscard]] Setup dailyDeal(Day day);

/// The day whose deal this is, however it was started.
[[nodiscard]] std::optional<Day> dayOf(const Setup& setup);

} // namespace cardmatch
