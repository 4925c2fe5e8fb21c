#pragma once

#include "list_notes.h"

namespace cardmatch {

/// The notes of a reading, in the user's language.
class ListWords {
public:
    CARD_MATCH_TR_FUNCTIONS(cardmatch::ListWords)

    [[nodiscard]] static std::string place(const Where& where);
    [[nodiscard]] static std::string reason(const Skip& skip);
    [[nodiscard]] static std::string skip(const Skip& skip); ///< Its place and its reason.
    [[nodiscard]] static std::string doubt(const Doubt& doubt);
    [[nodiscard]] static std::string refusal(const Refusal& refusal);

    /// For a separatorName().
    [[nodiscard]] static std::string separator(const std::string& name);
};

} // namespace cardmatch
