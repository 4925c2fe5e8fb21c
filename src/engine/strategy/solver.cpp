#include "solver.h"

namespace cardmatch {
namespace {

bool hasSeenCardAt(const Position& position, Stage stage) {
    return position.groups[stage] > 0 && seenAt(stage) > 0;
}

} // namespace

std::optional<Contest> contestOf(Seating seating) {
    switch (seating.isTeam ? 1 : seating.seats) {
    case 1:
        return Contest::Solo;
    case 2:
        return seating.matchEarnsTurn ? Contest::Duel : Contest::DuelWithoutExtraTurn;
    default:
        return std::nullopt;
    }
}

Solver::Solver(BoardShape shape, Contest contest, std::size_t positions)
    : shape_(shape), contest_(contest), index_(shape), worths_(index_.size()) {
    solveMore(positions);
}

bool Solver::solveMore(std::size_t positions) {
    for (; positions > 0 && solved_ < worths_.size(); --positions) {
        solve(solved_++);
    }
    return solved_ >= worths_.size();
}

// Until its own turn comes, the slot of a position gathers the worth of a new first card from the
// positions that this card leads to. So the second cards of each position are weighed only once.
void Solver::solve(std::size_t number) {
    const Position position = index_.at(number);
    const int unseen = position.count(unseenAt);
    std::array<SecondCard, stageCount> seconds = secondCards(position);

    Worth& worth = worths_[number];
    if (unseen == 0) {
        worth = impossible;
    }
    for (const SecondCard& second : seconds) {
        worth = std::max(worth, second.bestWithoutPassing());
    }

    for (Stage open = 0; open < stageCount; ++open) {
        if (hasSeenCardAt(position, open)) {
            seconds[open].seenMiss = seenMiss(position, open, worth);
            const Position earlier = position.moved(open, open - 1);
            const int cards = earlier.groups[open - 1] * unseenAt(open - 1);
            worths_[index_(earlier)] += seconds[open].best() * cards / (unseen + 1);
        }
    }
}

Worth Solver::worthOfNewFirstCard(const Position& position) const {
    const int unseen = position.count(unseenAt);
    Worth sum = 0;
    for (Stage stage = 0; stage < stageCount; ++stage) {
        if (const int cards = position.groups[stage] * unseenAt(stage); cards > 0) {
            sum += cards * secondCards(position.moved(stage, stage + 1))[stage + 1].best();
        }
    }
    return unseen == 0 ? impossible : sum / unseen;
}

std::array<SecondCard, stageCount> Solver::secondCards(const Position& position) const {
    std::array<Worth, stageCount> missOn{}; // By the stage of a new card that does not match.
    Worth allMisses = 0;
    for (Stage stage = 0; stage < stageCount; ++stage) {
        if (const int cards = position.groups[stage] * unseenAt(stage); cards > 0) {
            missOn[stage] = afterMiss(worthOf(position.moved(stage, stage + 1)));
            allMisses += cards * missOn[stage];
        }
    }

    const int unseen = position.count(unseenAt);
    const Worth standing = worthOf(position);
    std::array<SecondCard, stageCount> seconds;
    for (Stage open = 0; open < stageCount; ++open) {
        if (!hasSeenCardAt(position, open)) {
            continue;
        }
        const auto matchOf = [&](int seenCards) {
            const Stage rest = stageOf(leftAt(open) - 2, seenAt(open) - seenCards);
            return afterMatch(worthOf(position.moved(open, rest)));
        };
        if (seenAt(open) > 1) {
            seconds[open].seenMatch = matchOf(2);
        }
        if (unseen > 0) {
            const int partners = unseenAt(open);
            const Worth gain = partners == 0 ? 0 : partners * (matchOf(1) - missOn[open]);
            seconds[open].newCard = (allMisses + gain) / unseen;
        }
        seconds[open].seenMiss = seenMiss(position, open, standing);
    }
    return seconds;
}

Worth Solver::afterMatch(Worth next) const {
    if (contest_ == Contest::Solo) {
        return next - 1;
    }
    return contest_ == Contest::Duel ? 1 + next : 1 - next;
}

Worth Solver::afterMiss(Worth next) const {
    return contest_ == Contest::Solo ? next - 1 : -next;
}

Worth Solver::seenMiss(const Position& position, Stage open, Worth standing) const {
    return position.count(seenAt) > seenAt(open) ? afterMiss(standing) : impossible;
}

const Solver* SolverCache::find(BoardShape shape, Contest contest) const {
    const auto found = std::ranges::find_if(
        solvers_, [&](const auto& solver) { return solver->isOf(shape, contest); });
    return found == solvers_.end() ? nullptr : found->get();
}

const Solver& SolverCache::solverFor(BoardShape shape, Contest contest) {
    if (find(shape, contest) == nullptr) {
        add(std::make_shared<const Solver>(shape, contest));
    }
    return *find(shape, contest);
}

} // namespace cardmatch
