#pragma once

#include "guesses.h"
#include "hidden_cards.h"
#include "input.h"

#include <gmock/gmock.h>

namespace cardmatch {

using namespace std::chrono_literals;

/// A front end with a clock that the test moves. Its cards lie in one line, 40 pixels apart.
struct InputRig {
    explicit InputRig(const Setup& setup = {.pairs = 4}, Pace pace = {})
        : game(setup, pace, {.clock = [this] { return now; }}) {}

    InputRig(const InputRig&) = delete;
    InputRig& operator=(const InputRig&) = delete;

    [[nodiscard]] const Record& record() const { return HiddenCards::of(game).record(); }

    [[nodiscard]] std::vector<Place> turned() const {
        std::vector<Place> places;
        for (const Flip flip : record().flips) {
            places.push_back(flip.place);
        }
        return places;
    }

    [[nodiscard]] Pointer finger(Target target, int x, int y = 200, int id = 1) const {
        return {Pointer::Kind::Finger, target, x, y, now, id, id == 1};
    }

    [[nodiscard]] Pointer onCard(Place place, int id = 1) const {
        return finger(Target::card(place), 40 * place, 200, id);
    }

    [[nodiscard]] Pointer mouse(Target target, int x) const {
        return {Pointer::Kind::Mouse, target, x, 200, now};
    }

    Response tap(const Pointer& pointer) {
        input.press(pointer);
        return input.lift(pointer);
    }

    Response key(const std::string& name) { return input.key({name, input.focus()}); }

    Response pass(Time time) {
        now += time;
        return input.advance();
    }

    void play(Guess guess) {
        tap(onCard(guess.first));
        tap(onCard(guess.second));
    }

    /// Returns the card that was turned last.
    Place win() {
        for (const Guess pair : winningGuesses(record().deal)) {
            play(pair);
        }
        return record().flips.back().place;
    }

    Time now = 1h;
    GameController game;
    Input input{game, [this] { return now; }, {Answer::Review}};
};

} // namespace cardmatch
