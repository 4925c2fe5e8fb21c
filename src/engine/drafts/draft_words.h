#pragma once

#include "draft.h"
#include "read_list.h"

namespace cardmatch {

/// What an editor says about a draft.
class DraftWords {
public:
    CARD_MATCH_TR_FUNCTIONS(cardmatch::DraftWords)

    [[nodiscard]] static std::string untitled();

    /// How many pairs there are, and how much is not one.
    [[nodiscard]] static std::string summary(const Draft& draft);
    [[nodiscard]] static Texts doubts(const Draft& draft);

    /// The first thousand, and how many more there are.
    [[nodiscard]] static Texts skips(const Draft& draft);
    [[nodiscard]] static std::string pasted(const PastedCells& cells);

    /// Why no board can be dealt from these pairs and what would help, or empty if one can.
    [[nodiscard]] static std::string whyUnplayable(const Deck& deck);
    [[nodiscard]] static std::string discarding(const Draft& draft);
};

} // namespace cardmatch
