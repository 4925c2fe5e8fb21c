#pragma once

#include "deck.h"
#include "text.h"

#include <functional>

namespace cardmatch {

/// What a library holds, to decide under which id and title a deck goes into it. No deck is ever
/// overwritten but by its own editor.
struct LibraryIndex {
    Texts ids; ///< With those of the shipped decks.
    std::function<Texts()> titles;
    std::function<std::optional<Deck>(const std::string& id)> find;
    std::function<std::string(std::span<const Pair>)> idOfPairs;
    PlainText plain = nullptr;

    /// The deck that makes adding this one needless.
    [[nodiscard]] std::optional<Deck> twinOf(const Deck& deck) const;

    /// With an id and a title that are free.
    [[nodiscard]] Deck asNew(Deck deck) const;

    /// Nothing if `before` has gone or has other cards by now. `edited` must then be a new deck.
    [[nodiscard]] std::optional<Deck> asReplacement(Deck edited, const Deck& before) const;
};

[[nodiscard]] inline bool haveSameCards(const Deck& one, const Deck& other) {
    return one.pairs == other.pairs && one.voices == other.voices;
}

} // namespace cardmatch
