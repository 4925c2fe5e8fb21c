#include "keeping.h"

#include "draft_words.h"

#include <unordered_set>

namespace cardmatch {

Keeping Keeping::of(const Draft& draft, bool isOwn) {
    const std::optional<Deck>& before = draft.before();
    Keeping keeping{draft.deck()};
    // A shipped deck that was only looked at needs no copy.
    keeping.replaces = before && (draft.hasChanges() || keeping.deck.pairs != before->pairs);
    keeping.obstacle = DraftWords::whyUnplayable(keeping.deck);
    if (const std::vector<int> rows = draft.rowsWithSides(1); !rows.empty()) {
        keeping.unfinishedAt = {rows[0], draft.parts({rows[0], 0}) == SideParts() ? 0 : 1};
        keeping.askToLeaveOut = DraftWords::tr("%n row(s) with only one card cannot be kept.",
                                               nullptr, static_cast<int>(rows.size()));
    }
    if (const int dropped = before && isOwn ? droppedPairs(*before, keeping.deck) : 0;
        dropped > 0) {
        keeping.askToReplace = filled(
            DraftWords::tr("This takes %n pair(s) out of “%1” for good. You can keep your changes "
                           "as a new deck instead, and leave that one as it is.",
                           nullptr, dropped),
            {excerpt(before->title)});
    }
    return keeping;
}

int droppedPairs(const Deck& before, const Deck& after) {
    std::unordered_set<std::string> kept;
    std::ranges::transform(after.pairs, std::inserter(kept, kept.end()), identityOf);
    return static_cast<int>(std::ranges::count_if(
        before.pairs, [&](const Pair& pair) { return !kept.contains(identityOf(pair)); }));
}

} // namespace cardmatch
