#pragma once

#include "table.h"
#include "text.h"

namespace cardmatch {

/// What the back of a card tells, for those who cannot see it. It is no part of the card's name.
class BackWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::BackWords)

public:
    /// "Number 7. Striped back." It is empty if the back does not show, or is like all others.
    [[nodiscard]] static std::string description(const Table& table, Place place, bool isNumbered);
};

} // namespace cardmatch
