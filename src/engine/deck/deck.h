#pragma once

#include "table.h"

#include <span>
#include <string>
#include <vector>

namespace cardmatch {

/// One card of a pair. All text is UTF-8.
struct Side {
    std::string text;    ///< Shown as it is. With a picture it is only the spoken name.
    std::string picture; ///< The file name of a prepared picture, or empty.

    /// Equal for sides that a player would take for the same, on any computer.
    std::string likeness;

    friend bool operator==(const Side&, const Side&) = default;
};

struct Pair {
    Side first;
    Side second;

    friend bool operator==(const Pair&, const Pair&) = default;
};

/// Someone's own cards.
struct Deck {
    std::string id; ///< It outlasts renaming, editing and moving to another computer.
    std::string title;
    std::vector<Pair> pairs;

    friend bool operator==(const Deck&, const Deck&) = default;
};

/// Among some pairs, face 2n is the first side of pair n, and face 2n + 1 its second.
[[nodiscard]] inline const Side& sideOf(std::span<const Pair> pairs, Face face) {
    const Pair& pair = pairs[face / 2];
    return face % 2 == 0 ? pair.first : pair.second;
}

} // namespace cardmatch
