#pragma once

#include "deal.h"

#include <string>

namespace cardmatch {

/// What is chosen before a game starts.
struct Setup {
    std::string game{classicRules().name};
    DealNumber dealNumber = 1;

    /// Throws std::invalid_argument if no game has this name.
    [[nodiscard]] const Rules& rules() const;

    [[nodiscard]] Deal deal() const { return numberedDeal(rules(), dealNumber); }

    /// The same game with another shuffle.
    [[nodiscard]] Setup reshuffled() const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace cardmatch
