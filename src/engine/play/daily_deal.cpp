#include "daily_deal.h"

namespace cardmatch {

Setup dailyDeal(Day day) {
    const auto year = static_cast<unsigned>(static_cast<int>(day.year()));
    return {.dealNumber = (year * 100 + static_cast<unsigned>(day.month())) * 100 +
                          static_cast<unsigned>(day.day())};
}

std::optional<Day> dayOf(const Setup& setup) {
    const DealNumber number = setup.dealNumber;
    const DealNumber year = number / 10000;
    // One century only, so that hardly any random deal passes for a date.
    if (year / 100 != 20 || !setup.isSolo() || setup.board().key() != Setup().board().key()) {
        return std::nullopt;
    }
    const Day day{std::chrono::year(static_cast<int>(year)), std::chrono::month(number / 100 % 100),
                  std::chrono::day(number % 100)};
    return day.ok() ? std::optional(day) : std::nullopt;
}

} // namespace cardmatch
