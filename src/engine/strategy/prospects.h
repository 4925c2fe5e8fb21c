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

} // namespace cardmatch
