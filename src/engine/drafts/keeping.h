#pragma once

#include "draft.h"

namespace cardmatch {

/// What keeping a draft would do. A front end tells the obstacle, or else asks each question that
/// is not empty, in order.
struct Keeping {
    Deck deck;
    bool replaces = false; ///< The deck that the draft is a new version of.
    std::string obstacle;
    std::optional<DraftCell> unfinishedAt;
    std::string askToLeaveOut; ///< Rows that have only one card.
    std::string askToReplace;  ///< A deck that would lose pairs, or else keep this as a new one.

    /// A deck that is not the user's own is never replaced, but copied.
    [[nodiscard]] static Keeping of(const Draft& draft, bool isOwn);
};

/// How many pairs of `before` are not in `after`, even as corrected ones.
[[nodiscard]] int droppedPairs(const Deck& before, const Deck& after);

} // namespace cardmatch
