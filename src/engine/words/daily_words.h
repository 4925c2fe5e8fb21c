#pragma once

#include "daily_deal.h"
#include "record.h"
#include "text.h"

namespace cardmatch {

/// What is said of the deal of the day.
class DailyWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::DailyWords)

public:
    /// "Deal of the day 2027-01-31"
    [[nodiscard]] static std::string title(Day day);
    [[nodiscard]] static std::string streak(int days);

    /// A finished deal of the day, to be sent to friends. It gives away no card. A streak of zero
    /// is left out.
    [[nodiscard]] static std::string result(const Record& record, int days);
};

} // namespace cardmatch
