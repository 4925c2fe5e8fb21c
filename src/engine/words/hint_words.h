#pragma once

#include "card_names.h"
#include "game_controller.h"

namespace cardmatch {

class HintWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::HintWords)

public:
    /// Why "this card" is best, in one sentence. It names only cards that the game has shown.
    [[nodiscard]] static std::string reason(const GivenHint& given, const FaceNamer& nameOf);

    /// The card's place, and then the reason.
    [[nodiscard]] static std::string spoken(const Grid& grid, Place place,
                                            const std::string& reason);

    [[nodiscard]] static std::string refusal(HintRefusal refusal);
};

} // namespace cardmatch
