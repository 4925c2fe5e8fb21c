#include "hint.h"

#include <cassert>

namespace cardmatch {
namespace {

std::optional<Place> firstNewCard(const Knowledge& knowledge) {
    const auto unseen = knowledge.unseen();
    return unseen.empty() ? std::nullopt : std::optional(std::ranges::min(unseen));
}

/// A seen card that does not match the open one.
std::optional<Place> seenMissFor(const Knowledge& knowledge, Place open) {
    for (const Group& group : knowledge.groups()) {
        if (&group != &knowledge.groupAt(open) && !group.seen().empty()) {
            return group.seen().back();
        }
    }
    return std::nullopt;
}

Hint takingPair(const Knowledge& knowledge, Place place) {
    return {place, HintReason::TakeSeenPair, {*knowledge.seenPartnerOf(place)}};
}

bool isBest(const Prospects& prospects, std::optional<Place> place) {
    return place && prospects.of(*place) >= prospects.best() - worthTolerance;
}

// A seen card and then a new one is never better than the same two the other way round.
Hint exactFirstCard(const Knowledge& knowledge, const Prospects& prospects) {
    for (const Group& group : knowledge.groups()) {
        const auto seen = group.seen();
        if (!seen.empty() && isBest(prospects, seen.back()) &&
            prospects.leadsToMatch(seen.back())) {
            return takingPair(knowledge, seen.back());
        }
    }
    const Place fresh = firstNewCard(knowledge).value();
    if (const auto paired = knowledge.cardOfSeenPair()) {
        return {fresh, HintReason::LeaveSeenPair, {*paired, *knowledge.seenPartnerOf(*paired)}};
    }
    return {fresh, HintReason::TurnNewCard};
}

Hint exactSecondCard(const Knowledge& knowledge, const Prospects& prospects, Place open) {
    const auto partner = knowledge.seenPartnerOf(open);
    if (isBest(prospects, partner)) {
        return {*partner, HintReason::CompleteMatch, {open}};
    }
    const auto fresh = firstNewCard(knowledge);
    const bool isNew = isBest(prospects, fresh);
    const Place place = isNew ? *fresh : seenMissFor(knowledge, open).value();
    if (partner) {
        return {place, HintReason::DeclineMatch, {*partner}};
    }
    return {place, isNew ? HintReason::TryNewCard : HintReason::RevealNothing};
}

bool newCardHelpsNextPlayerMore(const Knowledge& knowledge, Place open) {
    // Found by simulation. In a crowd a pair given away costs little, as it goes to only one rival.
    constexpr int giftsPerMatch = 6;
    int withSeenPartner = 0;
    for (const Group& group : knowledge.groups()) {
        withSeenPartner += group.seen().empty() ? 0 : group.unseen();
    }
    const int matches = knowledge.groupAt(open).unseen();
    return withSeenPartner - matches > giftsPerMatch * matches;
}

Hint cautiousHint(const Knowledge& knowledge) {
    const auto open = knowledge.open();
    if (!open) {
        const auto paired = knowledge.cardOfSeenPair();
        return paired ? takingPair(knowledge, *paired)
                      : Hint{firstNewCard(knowledge).value(), HintReason::TurnNewCard};
    }
    if (const auto partner = knowledge.seenPartnerOf(*open)) {
        return {*partner, HintReason::CompleteMatch, {*open}};
    }
    if (knowledge.openWasNew() && newCardHelpsNextPlayerMore(knowledge, *open)) {
        return {seenMissFor(knowledge, *open).value(), HintReason::RevealNothing};
    }
    return {firstNewCard(knowledge).value(), HintReason::TryNewCard};
}

} // namespace

Prospects::Prospects(const Knowledge& knowledge, const Solver& solver) : knowledge_(knowledge) {
    const Position position = knowledge.position();
    seconds_ = solver.secondCards(position);
    if (const auto open = knowledge.open()) {
        const SecondCard& second = seconds_[knowledge.groupAt(*open).stage()];
        newCard_ = second.newCard;
        best_ = knowledge.openWasNew() ? second.best() : second.bestWithoutPassing();
    } else {
        newCard_ = solver.worthOfNewFirstCard(position);
        best_ = solver.worthOf(position);
    }
}

Worth Prospects::of(Place place) const {
    const auto& sighting = knowledge_.sightingAt(place);
    if (!sighting) {
        return newCard_;
    }
    const auto open = knowledge_.open();
    if (!open) {
        return seconds_[knowledge_.groupAt(place).stage()].bestWithoutPassing();
    }
    const SecondCard& second = seconds_[knowledge_.groupAt(*open).stage()];
    return sighting->key == knowledge_.sightingAt(*open)->key ? second.seenMatch : second.seenMiss;
}

bool Prospects::leadsToMatch(Place place) const {
    const SecondCard& second = seconds_[knowledge_.groupAt(place).stage()];
    return second.seenMatch >= second.newCard - worthTolerance;
}

Hint exactHint(const Knowledge& knowledge, const Solver& solver) {
    const Prospects prospects(knowledge, solver);
    const auto open = knowledge.open();
    return open ? exactSecondCard(knowledge, prospects, *open)
                : exactFirstCard(knowledge, prospects);
}

Hint hintFor(const Knowledge& knowledge, const Table& table, SolverCache& solvers) {
    assert(!table.isOver());
    const auto contest = contestOf(table.seating);
    return contest ? exactHint(knowledge, solvers.solverFor(knowledge.shape(), *contest))
                   : cautiousHint(knowledge);
}

} // namespace cardmatch
