#pragma once

#include "card_source.h"
#include "text.h"

#include <functional>

namespace cardmatch {

/// Gives each face of a deck the name that is spoken for it.
using FaceNamer = std::function<std::string(Face)>;

/// The words for cards and places.
class CardNames {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::CardNames)

public:
    /// "queen of hearts"
    [[nodiscard]] static std::string playingCard(Face face);

    /// A side that is only a sound has the same name as every other.
    [[nodiscard]] static std::string side(const Side& side);

    /// For a board of these pairs, or with none for playing cards. Cards of different pairs that
    /// would sound the same are numbered.
    [[nodiscard]] static FaceNamer of(std::span<const Pair> pairs, PlainText plain);

    /// Names that can follow "the", even if the cards show any words: "card “good morning”".
    [[nodiscard]] static FaceNamer inSentences(FaceNamer nameOf, const CardSource& source);

    /// "Row 2, column 5"
    [[nodiscard]] static std::string place(const Grid& grid, Place place);

    /// "Row 2, column 5, queen of hearts, matched"
    [[nodiscard]] static std::string spot(const Table& table, Place place, const FaceNamer& nameOf);

    /// What the name leaves out: "Number 7. Striped back.", or in a round "Picked."
    [[nodiscard]] static std::string description(const Table& table, Place place, bool isNumbered);
};

} // namespace cardmatch
