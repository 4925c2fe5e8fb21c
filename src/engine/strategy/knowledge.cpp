#include "knowledge.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace cardmatch {

void Group::see(Place place) {
    forget(place);
    assert(seenCount_ < left_);
    seen_[seenCount_++] = place;
}

void Group::forget(Place place) {
    seenCount_ = static_cast<int>(std::remove(seen_.begin(), seen_.begin() + seenCount_, place) -
                                  seen_.begin());
}

void Group::take(Place place) {
    forget(place);
    --left_;
}

Knowledge::Knowledge(const Table& start)
    : shape_(BoardShape::of(start.cardsOfKey)),
      groups_(start.cardsOfKey.begin(), start.cardsOfKey.end()), sightings_(start.spots.size()),
      unseen_(start.spots.size()) {
    assert(start.guesses == 0);
    std::iota(unseen_.begin(), unseen_.end(), 0);
    for (Place place = 0; place < start.grid.places(); ++place) {
        if (const Spot& spot = start.spots[place]; spot.card) {
            note(place, {spot.card->key});
        }
    }
}

void Knowledge::observe(const Event& event) {
    if (const auto* turned = std::get_if<Turned>(&event)) {
        turn(turned->place, turned->card.key);
    }
}

void Knowledge::forget(Place place) {
    if (const auto sighting = std::exchange(sightings_[place], std::nullopt)) {
        groups_[sighting->key].forget(place);
        unseen_.push_back(place);
    }
}

void Knowledge::turn(Place place, MatchKey key) {
    const bool isNew = !sightings_[place];
    note(place, {key, guess()});
    ++flips_;
    const auto first = std::exchange(open_, std::nullopt);
    if (!first) {
        open_ = place;
        openWasNew_ = isNew;
    } else if (sightings_[*first]->key == key) {
        for (const Place matched : {*first, place}) {
            groups_[key].take(matched);
            sightings_[matched].reset();
        }
    }
}

void Knowledge::note(Place place, Sighting sighting) {
    if (!sightings_[place]) {
        const auto found = std::ranges::find(unseen_, place);
        assert(found != unseen_.end());
        *found = unseen_.back();
        unseen_.pop_back();
    }
    sightings_[place] = sighting;
    groups_[sighting.key].see(place);
}

Position Knowledge::position() const {
    Position position;
    for (const Group& group : groups_) {
        ++position.groups[group.stage()];
    }
    return position;
}

std::optional<Place> Knowledge::seenPartnerOf(Place place) const {
    std::optional<Place> latest;
    for (const Place seen : groupAt(place).seen()) {
        if (seen != place) {
            latest = seen;
        }
    }
    return latest;
}

std::optional<Place> Knowledge::cardOfSeenPair() const {
    for (const Group& group : groups_) {
        if (group.seen().size() > 1) {
            return group.seen().back();
        }
    }
    return std::nullopt;
}

} // namespace cardmatch
