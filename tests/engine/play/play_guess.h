#pragma once

#include "play.h"

namespace cardmatch {

/// Picks both cards at one moment, and returns the events of the second.
inline Events playGuess(Play& play, Guess guess, Time now) {
    play.flip(guess.first, now);
    return play.flip(guess.second, now);
}

} // namespace cardmatch
