#pragma once

#include "table.h"

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cardmatch {

/// One card of a pair. All text is UTF-8.
struct Side {
    enum class Kind { Text, Picture };

    Kind kind = Kind::Text;
    std::string text;    ///< Shown as it is. For a picture it is only the spoken name.
    std::string picture; ///< The file name of a prepared picture.

    /// Equal for sides that a player would take for the same, on any computer.
    std::string likeness;

    /// `plain` is the text without what only makes a difference to a computer: see PlainText.
    [[nodiscard]] static Side ofText(std::string text, const std::string& plain) {
        return {.kind = Kind::Text, .text = std::move(text), .likeness = "text " + plain};
    }

    /// A prepared picture is named after its content, so pictures are alike if their names are.
    [[nodiscard]] static Side ofPicture(const std::string& name, std::string spokenName) {
        return {Kind::Picture, std::move(spokenName), name, "picture " + name};
    }

    [[nodiscard]] bool isPicture() const { return kind == Kind::Picture; }

    /// What it is called aloud.
    [[nodiscard]] const std::string& name() const { return text.empty() ? picture : text; }

    friend bool operator==(const Side&, const Side&) = default;
};

/// Evens out letter case, spacing and how accents are encoded. That takes Unicode's tables, which
/// the engine leaves to its caller.
using PlainText = std::string (*)(const std::string& text);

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
