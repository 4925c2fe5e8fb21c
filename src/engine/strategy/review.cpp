#include "review.h"

namespace cardmatch {
namespace {

double expectedTotal(const Knowledge& knowledge, const Solver& solver) {
    const Worth worth = knowledge.open() ? Prospects(knowledge, solver).best()
                                         : solver.worthOf(knowledge.position());
    return knowledge.guess() - 1 - worth;
}

double withoutRounding(double amount) {
    return amount > -worthTolerance && amount < worthTolerance ? 0 : amount;
}

/// Whether the guess that this flip belongs to matches two cards that had been seen.
bool takesSeenPair(const Knowledge& knowledge, std::span<const Turned> flips) {
    const std::size_t now = knowledge.flips();
    const std::size_t second = now | 1U;
    return second < flips.size() && flips[second - 1].card.key == flips[second].card.key &&
           knowledge.sightingAt(flips[now].place) && knowledge.sightingAt(flips[second].place);
}

Slip slipAt(const Knowledge& knowledge, const Solver& solver, std::span<const Turned> flips) {
    Slip slip{.kind = SlipKind::ForgotCard,
              .better = exactHint(knowledge, solver),
              .seenAt = flips[knowledge.flips()].place};
    if (takesSeenPair(knowledge, flips)) {
        slip.kind = SlipKind::EarlyMatch;
    } else if (knowledge.sightingAt(slip.better.place) &&
               (slip.better.reason == HintReason::CompleteMatch ||
                !knowledge.sightingAt(slip.seenAt))) {
        slip.kind = knowledge.open() ? SlipKind::ForgotPartner : SlipKind::ForgotPair;
        slip.seenAt = slip.better.place;
    }
    const int shownIn = knowledge.sightingAt(slip.seenAt).value().guess;
    slip.guessesAgo = knowledge.guess() - shownIn;
    slip.seenInFirstLook = shownIn == 0;
    return slip;
}

} // namespace

double Review::forgetting() const {
    double sum = 0;
    for (const ReviewStep& step : steps) {
        sum += step.slip && step.slip->isForgetting() ? step.cost : 0;
    }
    return sum;
}

double parOf(const Table& start, SolverCache& solvers) {
    return reviewGame(start, {}, solvers).par;
}

Review reviewGame(const Table& start, std::span<const Turned> flips, SolverCache& solvers) {
    Knowledge knowledge(start);
    const Solver& solver = solvers.solverFor(knowledge.shape(), Contest::Solo);
    Review review{.guesses = static_cast<int>(flips.size() / 2),
                  .par = expectedTotal(knowledge, solver)};
    for (const Turned& turned : flips) {
        const Prospects prospects(knowledge, solver);
        const Worth chosen = prospects.of(turned.place);
        ReviewStep step{.turned = turned,
                        .guess = knowledge.guess(),
                        .cost = withoutRounding(prospects.best() - chosen)};
        if (step.cost > 0) {
            step.slip = slipAt(knowledge, solver, flips);
        }
        knowledge.observe(turned);
        step.expectedTotal = expectedTotal(knowledge, solver);
        step.luck = withoutRounding(step.guess - 1 - chosen - step.expectedTotal);
        review.mistakes += step.cost;
        review.luck += step.luck;
        review.steps.push_back(std::move(step));
    }
    return review;
}

} // namespace cardmatch
