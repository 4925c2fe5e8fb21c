#pragma once

#include "table.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace cardmatch {

/// Best play found by trying every place, and every card that could lie there. It shares nothing
/// with the solver. Worths are the mover's: minus the guesses alone, and otherwise the lead.
class BruteForce {
public:
    struct State {
        std::string places; ///< '?' for never seen, '.' for matched, or the letter of a key.
        std::string hidden; ///< The letters of the never-seen cards, sorted.
        Place open = -1;
        bool openWasNew = false;
    };

    explicit BruteForce(Seating seating) : seating_(seating) {}

    static char letterOf(MatchKey key) { return static_cast<char>('a' + key); }

    static State start(const std::vector<MatchKey>& keys) {
        State state{std::string(keys.size(), '?'), {}};
        for (const MatchKey key : keys) {
            state.hidden += letterOf(key);
        }
        std::ranges::sort(state.hidden);
        return state;
    }

    static State after(State state, Place place, char letter) {
        const bool isNew = std::exchange(state.places[place], letter) == '?';
        if (isNew) {
            state.hidden.erase(state.hidden.find(letter), 1);
        }
        const Place first = std::exchange(state.open, state.open < 0 ? place : -1);
        state.openWasNew = isNew;
        if (first >= 0 && state.places[first] == letter) {
            state.places[first] = state.places[place] = '.';
        }
        return state;
    }

    double best(const State& state) {
        // Where a card lies does not matter, so one answer serves every order of the places.
        std::string name = state.places;
        std::ranges::sort(name);
        name += state.hidden;
        if (state.open >= 0) {
            name += {state.openWasNew ? '+' : '-', state.places[state.open]};
        }
        if (const auto found = answers_.find(name); found != answers_.end()) {
            return found->second;
        }
        std::optional<double> most;
        std::string tried = ".";
        for (Place place = 0; place < std::ssize(state.places); ++place) {
            const char look = state.places[place];
            if (place != state.open && tried.find(look) == std::string::npos &&
                !isPass(state, place)) {
                tried += look;
                const double worth = ofTurning(state, place);
                most = std::max(most.value_or(worth), worth);
            }
        }
        return answers_[name] = most.value_or(0);
    }

    double ofTurning(const State& state, Place place) {
        if (state.places[place] != '?') {
            return ofShowing(state, place, state.places[place]);
        }
        double sum = 0;
        for (const char letter : state.hidden) {
            sum += ofShowing(state, place, letter);
        }
        return sum / static_cast<double>(state.hidden.size());
    }

private:
    static bool isPass(const State& state, Place place) {
        return state.open >= 0 && !state.openWasNew && state.places[place] != '?' &&
               state.places[place] != state.places[state.open];
    }

    double ofShowing(const State& state, Place place, char letter) {
        const double next = best(after(state, place, letter));
        if (state.open < 0) {
            return next;
        }
        if (seating_.seats == 1) {
            return next - 1;
        }
        if (state.places[state.open] != letter) {
            return -next;
        }
        return 1 + (seating_.matchEarnsTurn ? next : -next);
    }

    Seating seating_;
    std::map<std::string, double> answers_;
};

} // namespace cardmatch
