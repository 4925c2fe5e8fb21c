#pragma once

#include "table.h"

#include <array>
#include <cstdint>
#include <string>
#include <utility>

namespace cardmatch {

/// Evens out letter case, spacing and how accents are encoded. That takes Unicode's tables, which
/// the engine leaves to its caller.
using PlainText = std::string (*)(const std::string& text);

/// One card of a pair. All text is UTF-8.
struct Side {
    /// What the card shows. Every kind can have a sound, and Sound shows only that it has one.
    enum class Kind { Text, Picture, PictureAndText, Sound };

    Kind kind = Kind::Text;

    /// Shown as it is. For Picture it is only the spoken name, and for Sound only a label for the
    /// deck's author, which no player sees or hears.
    std::string text;
    std::string picture; ///< The file name of a prepared picture.

    /// Equal for sides that a player would take for the same, on any computer.
    std::string likeness;

    std::string sound; ///< The file name of a prepared sound, which plays when the card turns.

    /// `plain` is the text without what only makes a difference to a computer: see PlainText.
    [[nodiscard]] static Side ofText(std::string text, const std::string& plain) {
        return {.kind = Kind::Text, .text = std::move(text), .likeness = "text " + plain};
    }

    /// A prepared picture is named after its content, so pictures are alike if their names are.
    [[nodiscard]] static Side ofPicture(const std::string& name, std::string spokenName) {
        return {Kind::Picture, std::move(spokenName), name, "picture " + name};
    }

    [[nodiscard]] bool hasPicture() const { return !picture.empty(); }
    [[nodiscard]] bool showsText() const {
        return kind == Kind::Text || kind == Kind::PictureAndText;
    }

    /// What the deck's author calls it. For players, see CardNames.
    [[nodiscard]] std::string name() const {
        if (!text.empty()) {
            return text;
        }
        return kind == Kind::Sound ? "♪" : picture;
    }

    friend bool operator==(const Side&, const Side&) = default;
};

/// An import stores photos as JPEG, and as PNG what is line art or has transparency.
[[nodiscard]] inline bool isPhoto(std::string_view picture) {
    return picture.ends_with(".jpg");
}

/// What a side is mixed from. Any of it may be empty.
struct SideParts {
    std::string text;
    std::string picture;
    std::string sound;
    std::string name; ///< Of a picture or a sound that has no text with it.

    [[nodiscard]] static SideParts of(const Side& side);

    /// Nothing if there is no picture, no sound, and only blank text.
    [[nodiscard]] std::optional<Side> side(PlainText plain) const;

    friend bool operator==(const SideParts&, const SideParts&) = default;
};

struct Pair {
    Side first;
    Side second;
    std::string id; ///< The identityOf() it before it was corrected. Empty if it never was.

    friend bool operator==(const Pair&, const Pair&) = default;
};

/// Whether there is anything to learn about a pair: not if its two cards are the same.
[[nodiscard]] inline bool isWord(const Pair& pair) {
    return pair.first.likeness != pair.second.likeness;
}

/// FNV-1a. Stored progress depends on it, so the result never changes.
[[nodiscard]] std::uint64_t stableHash(std::string_view text);

/// What a pair is known by in its deck, however it is moved or corrected.
[[nodiscard]] std::string identityOf(const Pair& pair);

/// `corrected`, with the identity of `before`.
[[nodiscard]] Pair correctedPair(const Pair& before, Pair corrected);

/// Gives a new identity to each pair that has another's. A corrected pair keeps its own.
void makeIdentitiesDistinct(std::span<Pair> pairs);

/// How the first or the second sides of a deck are spoken.
struct Voice {
    std::string language; ///< Such as "es" or "pt-BR". Empty if it is not known.
    bool readsAloud = false;

    friend bool operator==(const Voice&, const Voice&) = default;
};

using Voices = std::array<Voice, 2>;

/// Someone's own cards.
struct Deck {
    std::string id; ///< It outlasts renaming, editing and moving to another computer.
    std::string title;
    std::vector<Pair> pairs;
    Voices voices;

    friend bool operator==(const Deck&, const Deck&) = default;
};

/// The first deck, with those pairs of the second that it lacks. What was learned of them counts.
[[nodiscard]] Deck joinedDecks(Deck deck, const Deck& more);

/// A new deck for revision, with no id yet. There is at least one.
[[nodiscard]] Deck revisionOf(std::span<const Deck> decks);

/// Whether the deck has these two as a pair, in either order.
[[nodiscard]] bool goTogether(const Deck& deck, const Side& one, const Side& other);

/// Among some pairs, face 2n is the first side of pair n, and face 2n + 1 its second.
[[nodiscard]] inline const Side& sideOf(std::span<const Pair> pairs, Face face) {
    const Pair& pair = pairs[face / 2];
    return face % 2 == 0 ? pair.first : pair.second;
}

/// What is heard of a card: a prepared sound, or else words in a language.
struct Utterance {
    std::string sound;
    std::string text;
    std::string language;

    friend bool operator==(const Utterance&, const Utterance&) = default;
};

/// Nothing for a silent card.
[[nodiscard]] std::optional<Utterance> utteranceOf(const Side& side, const Voice& voice);

} // namespace cardmatch
