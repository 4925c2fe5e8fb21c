#pragma once

#include "knowledge.h"
#include "solver.h"

namespace cardmatch {

/// The worth of each card that could be turned next. It refers to the knowledge, and is valid until
/// that changes.
class Prospects {
public:
    /// The game is not over.
    Prospects(const Knowledge& knowledge, const Solver& solver);

    /// Of turning a face-down card, and playing best from then on.
    [[nodiscard]] Worth of(Place place) const;

    /// Of the best card. Nobody passes: a guess shows a new card or makes a match.
    [[nodiscard]] Worth best() const { return best_; }

    /// Whether the best second card after this seen first card is its seen partner.
    [[nodiscard]] bool leadsToMatch(Place place) const;

private:
    const Knowledge& knowledge_;
    std::array<SecondCard, stageCount> seconds_;
    Worth newCard_ = impossible;
    Worth best_ = impossible;
};

/// Why a card is the best one to turn.
enum class HintReason {
    // For the first card of a guess.
    TakeSeenPair,  ///< It and its partner have both been seen. Related: the partner.
    TurnNewCard,   ///< No pair has been seen, and this card never was.
    LeaveSeenPair, ///< A new card, as a seen pair is worth more later. Related: that pair.

    // For the second card.
    CompleteMatch, ///< It has been seen, and matches the open card. Related: the open card.
    TryNewCard,    ///< No partner of the open card has been seen, and this card might be one.
    RevealNothing, ///< A seen card that misses, as a new one would help the next player more.
    DeclineMatch,  ///< The open card's seen partner is worth more later. Related: that partner.
};

struct Hint {
    Place place = 0;
    HintReason reason = HintReason::TurnNewCard;
    std::vector<Place> related;

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// The best next card of a game that is not over. Of equally good cards it names the most obvious,
/// and of new cards the first in reading order. While a miss shows, it is for the next guess, and
/// may name a card of that miss. It may take as long as a solve.
///
/// It is exact for one or two seats. For more, it takes every seen pair and otherwise starts with a
/// new card; if that has no seen partner, it turns another new card unless that is over six times
/// as likely to uncover a pair for the next player as to match.
[[nodiscard]] Hint hintFor(const Knowledge& knowledge, const Table& table, SolverCache& solvers);

/// The exact hint, from the solver of the knowledge's board.
[[nodiscard]] Hint exactHint(const Knowledge& knowledge, const Solver& solver);

} // namespace cardmatch
