#pragma once

#include "saved_game.h"

namespace cardmatch {

/// A three-pair game with some misses and then some matches. Three matches finish it.
inline SavedGame sampleGame(DealNumber number, int misses, int matches,
                            const std::string& id = {}) {
    const Setup setup{.source = pinochleRules(), .pairs = 3, .dealNumber = number};
    Record record{setup, Record::dealt(setup).deal};
    std::vector<std::vector<Place>> placesByKey(3);
    for (Place place = 0; place < 6; ++place) {
        placesByKey.at(record.deal.cards[place].key).push_back(place);
    }
    const auto guess = [&](Place first, Place second) {
        for (const Place place : {first, second}) {
            record.flips.push_back({place, Time(500 * record.flips.size())});
        }
    };
    for (int miss = 0; miss < misses; ++miss) {
        guess(placesByKey[0][0], placesByKey[1][0]);
    }
    for (int key = 0; key < matches; ++key) {
        guess(placesByKey[key][0], placesByKey[key][1]);
    }
    return {.id = id.empty() ? std::to_string(number) : id,
            .when = Date(std::chrono::seconds(1'800'000'000 + number)),
            .record = record,
            .finished = matches == 3};
}

} // namespace cardmatch
