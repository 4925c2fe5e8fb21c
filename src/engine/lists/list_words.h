#pragma once

#include "list_notes.h"

namespace cardmatch {

/// The sentences for the notes of a reading. None names a flag or a control: a front end adds its
/// own, from Doubt::remedy().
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

private:
    [[nodiscard]] static std::string limit(Limit limit);
};

} // namespace cardmatch
