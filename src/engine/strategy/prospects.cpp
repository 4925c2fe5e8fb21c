#include "prospects.h"

namespace cardmatch {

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

} // namespace cardmatch
